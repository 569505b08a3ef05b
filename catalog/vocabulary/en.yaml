# English. The format is described in docs/catalogues.md.
stemmer: english
derived: [tion, sion, ment, ity, ness, ance, ence, ive, er, ator]
endings: { noun: [s, ing], inflected: [ed, ion], adverb: [ly] }
head: last
common: [the, an, of, and, to, in, for, with, is, are, be, that, this, it, from, when, should, will, all, each, new,
  its, our, any, into, not, on, by, if]

labels:
  columns:
    status: [status]
    task: [task, subtask, story, user story, ticket, todo, action, work item]
    note: [note, notes, comment, comments, remark, remarks]
    group: [feature, story, user story]
  scenario:
    given: [given]
    when: [when]
    then: [then]
    and: [and, but]
  keys:
    steps: [steps, phases, milestones, tasks, stories, todos]
    lists: [items, features, plan, action]
    waves: [waves]
  nouns:
    phase: [phase, phases, stage, stages, milestone, milestones, sprint, sprints, wave, waves, part, epic, week,
      weeks, day, days, iteration, chunk, batch, track, workstream, increment, round, tier, block, section, session,
      group, priority, groups, parts, epics, iterations, chunks, batches, tracks, workstreams, increments, rounds,
      tiers, sections, sessions]
    task: [task, tasks, subtask, ticket, tickets, story, stories, user story, pr, prs, pull request, issue, slice,
      unit, work package, work item, item, fix, change, commit, todo, action, feature, patch, deliverable, subtasks,
      slices, units, work packages, work items]
    step: [step, steps]
    other: [goal, objective, risk, option, alternative, approach, level, question, decision, requirement, scenario,
      case, test, example, problem, finding, appendix, figure, table, criterion, property, pattern, principle,
      assumption, note, version, chapter, layer, ac, fr, nfr, req, sc, adr, con, alt, dep, file, gud, pat, sec, tc, uc,
      rfc, q, rf, rnf, ca, criteria, principles, examples, guidelines, risks, assumptions, questions, alternatives]
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten]
  fields:
    outOfScope: [out of scope, not in scope, non goals, non goal, nongoals, not doing, not building, not included,
      excluded, exclusions, scope out, won t do, scope limits, off limits, exclude, excludes, not include,
      does not include, not covered, not in this, not part of this, leave out, will not do, do not implement,
      do not include, do not build, not implement]
    expected: [expected, expect, expected result, expected results, expected output, expected outcome,
      expected behavior, expected behaviour]
    acceptance: [acceptance, acceptance criteria, acceptance criterion, criteria, criterion, success,
      success criteria, definition of done, dod, done when, done, complete when, done criteria, exit criteria, exit,
      exit gate, gate, verify, verification, validate, validation, check, checks, checkpoint, test strategy,
      independent test, how to test, how to verify, test plan, proof, ac, acs, qa, pass criteria, completion criteria,
      verified by, test, tests, testing, test cases, observable, observable completion, assert, assertions,
      done condition, done means, verify by, success looks like, exit condition, completion check, success metrics,
      success metric, gates, checkpoints, test scenarios, quality gates, smoke test, smoke tests, sanity check]
    needs: [depends, depends on, dependency, dependencies, deps, dependson, requires, prerequisite, prerequisites,
      prereq, prereqs, blocked by, after, needs, predecessor, predecessors, depends upon, consumes, reuses, builds on]
    blocks: [blocks, unblocks, enables, blocking]
    files: [file, files, paths, path, where, location, touches, modules affected, target, targets]
    tags: [tags, tag]
    agents: [agents, agent]
    status: [status, state, passes, completed, complete, progress, is done, finished]
    kind: [type, kind, mode, owner, parallel, parallelizable, optional, manual]
    limit: [constraint, constraints, guardrails, boundaries, gotcha, gotchas, caution, warning, important, rules,
      invariants, restrictions, limits, conventions, do not, don t, don ts, must not, never, avoid, critical]
    deliverable: [deliverable, deliverables, output, outputs, outcome, outcomes, result, results, produces, artifacts,
      delivers, provides]
    goal: [goal, goals, objective, objectives, purpose, overview, summary, aim, intent]
    note: [note, notes, why, rationale, context, background, problem, problems, root cause, current, current state,
      current behavior, issue, reason, motivation, impact, risk, risks, mitigation, mitigations, rollback, before,
      example, examples, benefits, benefit, evidence, findings, trade offs, mirror, pattern, patterns, read first]
    ignore: [commit, commit message, effort, estimate, estimated, estimates, time, duration, priority, severity,
      complexity, size, points, assignee, references, reference, refs, see also, source, links, date, branch,
      leverage, wave, version, author, created, updated, hours, loc, prompt, line, lines, resume signal, phase number,
      timeline, estimated time, estimated effort, time estimate, story points, labels, issue type, boundary, research,
      research flag, ui hint, model, discovery]
    id: [id, "no", num, number, nr, wp, ref, order, key]
    title: [title, name, content, subject, label]
    run: [run, command, commands, automated]
    action: [action, actions, description, desc, details, detail, what, what to do, work, changes, change,
      implementation, implement, steps, tasks, subtasks, sub tasks, todo, todos, checklist, scope, in scope, approach,
      fix, solution, how, instructions, behavior, behaviour, logic, plan, activities, items, components, features,
      task, step, interfaces, include, includes, included, plans, we need to, you need to, we will, we ll, do the following]
    cites: [requirements, requirement, validates, traces, covers, refs]
  qualifiers: [the, to, of, and, for, on, s, key, main, primary, automated, automatic, manual, required, affected,
    involved, touched, modified, changed, created, new, likely, relevant, related, explicit, explicitly, what, we, re,
    are, this, phase, technical, proposed, high, level, global, general, hard, overall, final, only, statement, list,
    total, dev, additional, user, measurable, specific, detailed, method, passing, items, quality, pr, in, yet, here,
    code, existing, sub, all, core, commands, must be true, integration, unit, functional, local, minimum]
  trailing: [modify, create, edit, update, delete, add, touch, use, do, build]
  sections:
    context: [overview, summary, introduction, abstract, tl dr, background, context, motivation, goal, goals,
      objective, objectives, purpose, scope, problem, problems, current, existing, today, risk, risks, mitigation,
      mitigations, question, questions, assumption, assumptions, prerequisites, requirements, constraints, criteria,
      acceptance, definition of done, success, metrics, references, resources, links, appendix, glossary, contents,
      toc, notes, decision, decisions, alternatives, options, considerations, trade offs, tradeoffs, drawbacks,
      rationale, why, benefits, principles, guidelines, conventions, timeline, estimate, estimates, effort, status,
      history, change log, revision, conclusion, future, follow up, follow ups, rollback, testing strategy,
      test strategy, test plan, testing plan, manual testing, verification, validation, analysis, findings,
      architecture, tech stack, stack, structure, files, dependencies, example, examples, usage, faq, how it works,
      flow, legend, format, strategy, prior art, related, edge cases, impact, expected, outcome, outcomes, lessons,
      record, post completion, reproduce, out of scope, non goals, deferred, self review, workflow, vision, approach,
      do not, don ts, cross cutting test, parallel*, opportunities, tips, principle, criterion]
    work: [steps, tasks, subtasks, phases, milestones, implementation, implementation plan, plan, roadmap, work, todo,
      todos, to do, checklist, execution, action items, backlog, breakdown, stories, user stories, rollout,
      proposed changes, changes, tickets, sprints, stages, work packages, wbs, next steps, order, fixes, remediation,
      task, step, migration, upgrade, instructions, workstreams, phasing]
    order: [dependencies, dependency, order, ordering, sequencing, sequence, parallel*, critical path, execution]
    later: [backlog, future, later, someday, icebox, post mvp, parking lot, ideas, future enhancements,
      future improvements, for later]
  status:
    done: [done, complete, completed, finished, implemented, shipped, merged, resolved, closed, fixed, landed,
      executed, delivered, passed, "true", "yes", verified, passing, pass]
    open: [todo, to do, pending, planned, open, "false", incomplete, draft, proposed, ready to, ready for,
      not started, reopened, backlog, ready, new, unblocked, not done, not complete, not completed, not implemented]
    in-progress: [in progress, inprogress, wip, started, partial, partially, doing, ongoing, underway, active,
      in development, in dev, hooked]
    review: [review, in review, under review, needs review, pending review, awaiting review, ready for review,
      code review, in qa, awaiting approval]
    blocked: [blocked, blocked by, blocked on, on hold, waiting, waiting for, waiting on, stuck, stalled, halted]
    deferred: [deferred, postponed, parked, paused, shelved, someday, icebox]
    cancelled: [cancelled, canceled, won t do, wont do, wontdo, won t fix, wontfix, will not do, abandoned, aborted, dropped,
      rejected, obsolete, superseded, not needed, no longer needed, not planned, descoped, skipped, duplicate,
      withdrawn, tombstone, superseded by]
  marks:
    manual: [manual, manually, human, by hand, human action, human verify, user action, checkpoint decision,
      checkpoint human verify, checkpoint human action, hitl, manual testing]
    optional: [optional, optionally, nice to have, stretch, if time permits, nice to haves, stretch goals,
      stretch goal, could have]
    parallel: [p, parallel, parallelizable]
    barrier: [checkpoint, gate]
    person: [user manual verification, human verification, human review, human approval, human decision,
      sign off from, approval from, ask the user to, user acceptance testing, user confirms, user approval,
      stakeholder review, stakeholder approval, decide with, agree with the, get sign off, get approval]
  particles:
    retired: [archived, deprecated, retired, withdrawn, replaced]
    also: [and, or, plus, the]
    through: [to, through, thru]
    measure: [min, mins, minute, minutes, h, hr, hrs, hour, hours, d, day, days, week, weeks, month, months, line,
      lines, pts]
    none: [none, nothing, n a, na, nil, "no", independent]
    then: [then]
    instead: [instead, replaced by, superseded by]
    abbreviation: [vs, etc, cf, approx, incl, eg, ie, esp, resp, fig, sec, ref]
    yes: ["y", "yes", "true"]
    not: [not, "no", never, isn t]
    hedge: [mostly, partly, in part, almost, nearly, remaining, remains, except, but, awaiting, will, tomorrow, next week, target, eta,
      tbd, to be, soon, reverted, still, only, so far, needs]
    wholly: [fully, already, all, now, successfully, is, are, has been, have been, both, also]
    dated: ["on", in, at, via, as of, and, until, to, since, with, commit, pr]
    link: [to, as, is, when, for, of, if, and, or, from, the]
  telling: [only, optional, existing, likely, related, relevant, delete, yet, test cases, tests, testing, test,
    test scenarios, integration, unit]
  external: [pr, prs, pull request, issue, commit, patch, fix, change, feature, day, days, week, weeks, section, tier,
    round, part, session]
  # Words that go on about a step after its number, where any other word is what the number counts.
  afterStep: [for, in, "on", at, with, from, if, when, before, first, must, should, can, will, have, has, need,
    being, be, only, both, because, since, so, which, as, respectively, above, run, depend]
  byPerson: [by the user, by a user, by users, by a human, by a person, by the client, by the customer,
    by the owner, by the product owner, by stakeholders, by the stakeholders, by the team, by qa,
    verified by the user, verified by a human, verified by a person, verified by the client, verified by the customer,
    verified by the owner, verified by the product owner, verified by the team, verified by qa, verified by hand]
  # What a section of optional or later work may call that work.
  extras: [extras, improvements, enhancements, polish, additions]
  totals: [total, totals, subtotal, sub total, grand total, sum]
  planning:
    topic: [priority, prio, effort, estimate, estimated, estimated time, estimated effort, time estimate, est, eta,
      due, deadline, duration, complexity, size, owner, assignee, assigned, lead]
    unit: [session, sessions, min, mins, minute, minutes, h, hr, hrs, hour, hours, d, day, days, week, weeks, wk, wks, month, months,
      sprint, sprints, points, point, story points, pts, pt, sp]
    value: [high, highest, medium, low, lowest, critical, urgent, risk, january, jan, february, feb, march, mar,
      april, apr, may, june, jun, july, jul, august, aug, september, sep, sept, october, oct, november, nov, december,
      dec, monday, tuesday, wednesday, thursday, friday]
    filler: [half, by, about, approx, a]
    setting: [timeout*, ttl, expir*, cach*, retention, retain*, keep, purg*, prun*, delet*, archiv*, rotat*, old,
      older, stale, interval*, delay*, window*, lifetime, limit*, poll*, refresh*, retry, backoff, cooldown, lock*,
      session*, token*, trial, grace, period, remind*, wait, soak, last, every]

words:
  uses:
    create: [=create, =creates, =created, =new, =add, =adding, =adds, =generate, =scaffold, =implement, =define,
      =introduce, =write, =build, =export, new file]
    change: [=modify, =modified, =modifying, =update, =updated, =edit, =editing, =change, =changing, =rename, =extend,
      =refactor, =fix, =touch, =touching, =rewrite, =patch, =adjust]
    delete: [=delete, =deleted, =deleting, =remove, =removed, =removing, =drop]
    read: [=follow, =see, =review, =consult, =study, =inspect, =examine, look at, refer to, =mirror, =compare, =audit,
      =check, =verify, =confirm, =skim]
    cite: [=read, =see, =following, =reference, =references, =like, =per, =cf, e g, as in, based on, according to,
      similar to, same as, modelled on, modeled on, =mirroring, =mirrors, =matching, =matches, pattern in,
      pattern from, pattern of, pattern as, used in, used by, described in, defined in, documented in, specified in,
      listed in, shown in, found in, copy from, copied from, =import, imported from, =using, =against, =related,
      =relevant, consistent with, example in, read first, =template, =existing =in, style of, like in, same way as,
      approach in, approach from, pattern used in, conventions in, conventions of, stick to, stick closely to,
      model it on, model this on, same layout as, same structure as, same pattern as, same format as, same style as,
      same shape as, in line with, inspired by, pull in, loaded from, read from]
    cited: [=says, =describes, =shows, =explains, =does, for reference, as reference, as a reference, as a template,
      as the template, as a model, as a guide, as an example, read only, =reference, =unchanged, =untouched,
      no changes, no change, as is, =alone, =pattern, for context]
    avoid: [=not, =never, =except, =excluding, other than, rather than, instead of, =avoid, =leave]
    with: [with, =exporting, =containing, don t forget, do not forget, dont forget, never forget]
  fillers: [the, a, an, all, any, each, new, final, finally, then, first, next, also, now, optionally, manually, fully,
    re, please, we, will, should, must, need to, its, our, this, initial, basic, comprehensive, full, pass, phase,
    round, gate, work, step, stage, checklist, task, tasks, session]
  joins: [and, plus, or]
  places: [to, in, into, on, at, under, inside, within]
  prepositions: [for, with, from, of, by, via, using, that, which, when, so, covering, against, across, about, after,
    before, between, as, if, per, throughout, where, until, over, through]
  negations: ["no", not, never, without, don t, doesn t, avoid, neither, nor, unchanged, skip, none, nothing, cannot,
    can t, isn t, aren t, won t, shouldn t, mustn t, dont, =zero, "0"]
  # The "I want" of a user story stands under both `make` and `impl`.
  verbs:
    other: [meet, talk, discuss, celebrate, wait, think, ask, relax, ponder, reflect, consider, gather, inform, tell,
      invite, read, see, look, await]
    review: [review, audit, verify, validate, check, confirm, inspect, double check, proofread, analyze, analyse,
      examine, identify, locate, measure, sign off, qa]
    make: [add, create, write, update, set up, setup, configure, generate, prepare, produce, draft, finalize, finalise,
      complete, finish, expand, extend, improve, provide, make, define, establish, include, modify, change, edit,
      adjust, revise, append, insert, publish, achieve, increase, polish, specify, record, align, sync, regenerate,
      refresh, enhance, raise, promote, bring, i want, i want to, i would like, i would like to, i need to, i can]
    refactor: [refactor, clean up, cleanup, clean, dedupe, deduplicate, split, extract, rename, move, reorganize,
      reorganise, restructure, consolidate, simplify, unify, decouple, modularize, inline, organize, tidy, relocate,
      collapse, centralize, decompose, flatten, deprecate, retire, standardize, factor out, break up, copy, factor,
      separate, trim, modularise, archive, isolate, modernize, modernise]
    impl: [implement, build, fix, wire, wire up, hook up, integrate, develop, code, support, handle, enable, disable,
      expose, register, render, display, show, hide, parse, store, persist, load, fetch, send, emit, return, call, use,
      apply, install, initialize, initialise, init, scaffold, bootstrap, introduce, connect, export, import, inject,
      patch, resolve, repair, correct, prevent, enforce, allow, optimize, optimise, speed up, cache, encrypt, decrypt,
      hash, sanitize, harden, secure, protect, restrict, limit, throttle, replace, swap, switch, convert, wrap, set,
      bind, map, compute, calculate, detect, track, log, filter, sort, style, animate, translate, localize, deploy,
      provision, seed, backfill, populate, debug, address, remediate, stop, reject, accept, propagate, forward, serve,
      mount, attach, route, redirect, retry, save, stream, surface, gate, guard, copy, port, adapt, eliminate, reduce,
      rotate, revoke, escape, mask, redact, pin, instrument, embed, normalize, serialize, toggle, declare, trigger,
      schedule, ship, rework, redesign, tune, get, keep, preserve, ensure, pass, invite, let, sign, expire, clear,
      reset, open, close, build out, lock, notify, upload, download, delegate, combine, count, mark, validate, link,
      host, normalise, start, index, draw, collect, list, remind, queue, poll, suggest, paginate, search, print, play,
      scan, watch, listen, subscribe, dispatch, drag, resize, compress, encode, decode, format, group, highlight,
      focus, preload, prefetch, debounce, refuse, warn, alert, capture, turn on, turn off, unblock, restore, recover,
      revert, lower, bump up, tweak, i want, i want to, i would like, i would like to, i need to, i can, =automate]
    remove: [remove, delete, drop, prune, strip, purge]
    migration: [migrate, upgrade, rewrite, port, bump, cut over, reimplement]
    design: [design, architect, choose, evaluate, decide, assess, compare, propose, weigh, pick, sketch, determine,
      brainstorm, agree, classify]
    plan: [plan, break down, prioritize, prioritise, estimate, triage, =defer]
    test: [test, retest, smoke test, unit test, load test, fuzz, cover, assert, reproduce, benchmark, prove]
    build: [compile, containerize, dockerize, cross compile]
    docs: [document, describe, explain, mention, summarize, write up, announce]
    lookup: [look up, research, investigate, explore, study, consult, survey, find out]
    loop: [supervise, babysit, loop until]
    run: [run, execute, perform, conduct, rerun, launch, do]
  objects:
    refactor: [=refactor, =refactoring, =refactors, cleanup, clean up, dedupe, =consolidation, =simplification,
      restructuring, =reorganization, dead code, tech debt, technical debt, =removal, =rename, =split, modularization,
      decoupling, decomposition, reorg, tidy up, =modernization, =unification, =deduplication, code smell, code style,
      =reorganisation, =restructure]
    review: [review, audit, =verification, =validation, code review, quality gate, quality check, final check,
      sanity check, sign off, acceptance criteria, inspection, =finalization, manual verification, final validation,
      build verification, =checkpoint, =validations, acceptance check, parity check]
    design: [architecture, design, rfc, adr, decision, evaluation, proposal, spike, feasibility, trade off,
      threat model, wireframe, specification, =architectural]
    docs: [docs, doc, =documentation, readme, codemap, changelog, guide, tutorial, docstring, jsdoc, tsdoc, godoc,
      rustdoc, javadoc, release notes, runbook, wiki, user manual, api reference, inline comments, code comments,
      doc comments, =document, handbook, faq, walkthrough, cookbook, blog post, migration guide, summary report,
      usage examples, man page, =comments, examples, docs page, docs site, documentation site, adr, design doc,
      design document, api docs, user guide, contributing guide, architecture diagram, swagger docs]
    build: [ci, ci cd, cicd, continuous integration, github actions, github action, github workflow, gitlab ci,
      jenkins, =build, =builds, build system, build pipeline, release pipeline, release workflow, publish workflow,
      deploy workflow, deployment pipeline, =compilation, compile error, compiler error, compiler warning,
      typescript error, lint, linter, lint failure, eslint, clippy, ruff, mypy, prettier, =packaging, dockerfile,
      docker image, makefile, cmake, bundler, toolchain, pre commit, goreleaser, lockfile, lock file, tsconfig,
      git hook, pre commit hook, pre push hook, commit hook, husky, lint staged, semantic release, release please,
      conventional commits, semantic versioning, release process, release job, publish job, ci job, ci workflow,
      ci pipeline, build script, build config, build configuration, build step, build target, dev environment,
      development environment, docker compose, dependabot, renovate, type checking, formatter, wheel, linting,
      =dependencies, =dependency, dev dependencies, package json, =type =error, =type =errors, coverage threshold,
      gitignore, cargo toml, requirements txt, pyproject toml, go mod, pom xml, build gradle, gemfile, podfile, csproj,
      vite config, webpack config, build optimization, build tooling, build error, build failure, release prep,
      release preparation]
    test: [test, =testing, coverage, e2e, end to end test, integration test, unit test, regression test, test case,
      test suite, playwright, cypress, vitest, jest, pytest, tdd, smoke, specs, test infrastructure, test harness,
      testing library, test helper, test file, test runner, test framework, fuzzing, fuzz testing, evals, test fixture,
      benchmarks, =benchmarking, testability, smoke test, pytest ini, conftest, mutation testing]
    impl: [endpoint, component, button, service, handler, controller, command, screen, tab, modal, dialog, widget,
      view, class, function, method, middleware, hook, route, model, field, flag, parser, engine, adapter, provider,
      client, server, ui, form, panel, queue, worker, store, repository, manager, generator, feature, mode, tool,
      logic, editor, viewer, dashboard, interface, type, struct, enum, cli, api, plugin, processor, resolver, selector,
      picker, upload, remediation, handling]
    plan: [plan, =planning, breakdown, milestone, roadmap, backlog, estimate, work breakdown, =user =stories]
    lookup: [lookup, research, =reference, api usage, =investigation, =exploration]
    migration: [=upgrade, =upgrades, =rewrite, =migration, =porting, cutover, version bump, dependency update,
      dependency pin, dependency upgrade, codemod]
    loop: [autonomous loop, agent loop, autonomous, watchdog, ralph loop, unattended]
  topics:
    security: [card number, cardholder, cvv,
      encrypt, decrypt, =encryption, auth, authn, authz, authenticat*, authoriz*, authoris*, unauthoriz*,
      unauthenticat*, secret, owasp, pii, =security, =secure, =securely, insecure, password, passphrase, credential,
      jwt, oauth, oauth2, oidc, saml, sso, mfa, 2fa, totp, passkey, webauthn, login, log in, sign in, signin, logout,
      sign up, signup, rbac, acl, access control, csrf, xss, ssrf, cors, csp, sql injection, command injection,
      prompt injection, path traversal, vulnerabilit*, cve, crypto, cryptograph*, bcrypt, argon2, hmac, aes, tls, mtls,
      api key, api token, access token, refresh token, bearer, session token, private key, signing key, key management,
      key rotation, keychain, keyring, sanitiz*, sanitis*, input validation, gdpr, personal data, row level security,
      rls, redact*, brute force, session management, ciphertext, buffer overflow, use after free, memory safety,
      privilege escalation, least privilege, process isolation, open redirect, clickjacking, content security policy,
      security header, rate limiting, sasl, kerberos, ldap, network policy, networkpolicy, firewall, threat model,
      tenant isolation, security hardening, penetration test, pentest, sandbox escape, unsafe string,
      unsafe deserialization, idor, xxe, rce, nextauth, auth0, keycloak, supply chain, code signing, permission check,
      user permission, permissions model, ssti, replay attack, timing attack, samesite, httponly, hsts, jwks, pkce,
      otp, magic link, kms, iam, service account, two factor, multi factor, denial of service, session fixation,
      session cookie, cognito, okta, impersonat*, pci, hipaa, anonymiz*, anonymis*, pseudonymiz*, access policy,
      role based, signed url, webhook signature, signature verification, user role, recaptcha, captcha, hcaptcha,
      turnstile, escape html, html escaping, output encoding, dompurify, html injection, code injection,
      shell injection, header injection, log injection, injection attack, cross site scripting,
      cross site request forgery, directory traversal, zip slip, prototype pollution, redos, toctou, ddos,
      man in the middle, phishing, malware, spoofing, tamper proof, untrusted input, =untrusted, =malicious, attacker,
      attack surface, sensitive data, sensitive field, sensitive information, sensitive value, personal information,
      personally identifiable, data protection, data leak, ccpa, soc2, soc 2, abac, openid, scim, single sign on,
      sign out, log out, signout, logged in user, user registration, account lockout, account deletion,
      account recovery, email verification, verification code, recovery code, one time code, biometric, face id,
      touch id, pin code, session hijacking, session expiry, session revocation, token revocation, revoke token,
      token refresh, token rotation, token validation, token verification, id token, reset token, bot token,
      auth token, personal access token, access key, ssh key, gpg, pgp, public key, master key, keypair, key pair,
      key derivation, keystore, key vault, hashicorp vault, sops, scrypt, pbkdf2, hkdf, ecdsa, ed25519, rsa, chacha20,
      libsodium, cipher, constant time, zeroize, seed phrase, mnemonic phrase, certificate pinning,
      certificate validation, ssl certificate, x509, verify signature, digital signature, presigned url, rate limiter,
      ip allowlist, ip whitelist, protected route, route guard, admin only, admin role, role check, ownership check,
      check permission, access rights, access check, restrict access, file permissions, =privileged, =privileges,
      non root, seccomp, apparmor, selinux, =sandboxing, waf, sast, dast, codeql, snyk, trivy, gitleaks, semgrep,
      npm audit, cargo audit, pip audit, clerk auth, passport js, spring security, casbin, reentrancy,
      parameterized query, hash password, password hash, user session, session store, session id, session timeout,
      remember me, identity provider, idp, client secret, api secret, secret key, hardcoded key, signed cookie,
      secure cookie, csrf token, invite token, invitation token, verification token, token storage, token store,
      token expiry, token exchange, authorization code, device flow, grant type, api scope, token scope,
      role permission, assign role, role assignment, role management, permission model, permission system,
      permission denied, insufficient permissions, access denied, access level, access grant, owner only, unprotected,
      protected endpoint, protected page, require admin, superuser, multi tenancy, cross tenant, tenant scoped,
      data isolation, origin check, allowed origins, same origin, trusted proxy, validate input, validate user input,
      input sanitization, path validation, url validation, private ip, ip spoofing, enumeration attack,
      user enumeration, credential stuffing, information disclosure, exfiltrat*, =exploit, =exploits, =exploitable,
      cwe, cvss, ghsa, sbom, sigstore, cosign, notariz*, attestation, signing secret, trust root, root of trust,
      trust store, trust boundary, =tampering, =tampered, tamper evident, data masking, data retention,
      right to erasure, user consent, cookie consent, phi, ssn, card number, e2ee, zero knowledge, zero trust, fido2,
      yubikey, fernet, jwe, jws, paseto, authjs, gosec, bandit scan]
    db: [sql, postgres, postgresql, mysql, mariadb, sqlite, alembic, sqlmodel, sqlalchemy, prisma, drizzle, flyway,
      liquibase, knex, typeorm, sequelize, mongodb, mongo, dynamodb, database, db, ddl, orm, foreign key, primary key,
      create table, alter table, stored procedure, database schema, db schema, schema migration, database migration,
      db migration, data migration, migration file, migration script, unique index, composite index, database index,
      unique constraint, pgvector, chromadb, soft delete, cypher, =index =on, =indexes =on, covering index,
      partial index, backfill, seed data, =migration =sql, ef core, entity framework, dbcontext, sqlx, gorm,
      activerecord, duckdb, clickhouse, cassandra, sql server, jsonb, materialized view, database table,
      database column, nullable column, data backfill]
  # A word for stored data, such as "rows", stands under both `db` and `impl`, and counts only when it is moved.
  hints:
    loop: [=loop, =loops, overnight]
    security: [token, permission, role, session, cookie, rate limit, harden, hardening, sensitive, privacy, signature,
      signed, signing, certificate, ssl, https, sandbox, allowlist, whitelist, escape, injection, hash, trust, attack,
      abuse, audit log, audit trail, revoke, nonce, salt, vault, privilege, captcha, lockout, leak, untrusted,
      integrity, spoof, tamper, sanitization, malicious, threat, exploit, ownership, admin only, forbidden, "401",
      "403", sign, denylist, bypass, masking, guard, anonymous, overflow, isolation, fingerprint, bounds check,
      =secured, unsafe, consent, tenant, admin, owner only, access, protect, restrict, safety, allow list, blocklist,
      blacklist, throttle, quota, checksum, traversal, symlink, sha256, expiry, scrub, mask, confidential, compliance,
      invite, identity, entitlement, grant, deny, "429", chmod, bot protection, mnemonic, plaintext, approval, =unlock,
      invitation, suspicious, fraud, spam, ban, quarantine, seal]
    db: [schema, =migration, =migrations, index, indexes, indices, table, column, query, transaction, supabase,
      firestore, persistence, constraint, seed, backfill, upsert, entity, crud, orm model, data model, read model,
      swiftdata, room database, d1, mongoose, dao, persist, stored, record, =data, =rows, =records]
    impl: [module, page, app, application, backend, frontend, bug, crash, error, config, configuration, setting,
      script, library, layer, system, infrastructure, integration, support, handling, state, event, message, file,
      input, output, search, cache, logging, performance, optimization, foundation, core, layout, style, theme,
      navigation, notification, request, response, runtime, compiler, machine, skeleton, scaffolding, boilerplate,
      helper, utility, wrapper, structure, project, user, storage, sync, management, implementation, prototype, mvp,
      deployment, monitoring, dependency, code, framework, template, creation, addition, functionality, normalization,
      rendering, retrieval, processing, validator, detection, generation, algorithm, protocol, =data, =rows, =records]
    lookup: [=discovery, third party, sdk, upstream, inventory]
    plan: [scope, priority, schedule, handoff, sprint]
    design: [option, alternative, approach, contract, tradeoff, recommendation, strategy, principle, boundary]
    review: [final, finding, checklist, approval, regression, manual, manually, polish, =checkpoint, gate, readiness,
      proof, wrap up]
    migration: [compatibility, compatible, version, breaking change, deprecated, parity, legacy, codemod, transition,
      latest, v2, v3]
    docs: [section, example, markdown, paragraph, report, summary, comment, screenshot, diagram, instructions,
      troubleshooting, wording, =notes, writeup, tutorial page, prose]
    test: [fixture, mock, stub, assertion, scenario, edge case, regression, snapshot, suite, flaky, qa, demo,
      benchmark, failing, oracle, golden file, corner case, negative case, happy path, baseline]
    refactor: [unused, dead, legacy, obsolete, deprecated, duplicate, duplicated, redundant, old, stale, shared,
      inline, behavior change, =extraction, caller, call site, imports, monolith, coupling, reuse, common, readability,
      maintainability, identical, equivalent, redesign, solid, responsibility, abstraction, global state, consistency,
      pollution, registry, replace, modular, architecture, simplicity, merge, convention, standalone, mechanical,
      same behavior, same behaviour, behavior preserving, reexport, re export, boilerplate]
    build: [workflow, job, release, publish, pipeline, =dependency, =dependencies, tooling, docker, webpack, vite,
      rollup, esbuild, gradle, maven, npm, pypi, cargo, package, bundle, artifact, runner, matrix, installer, deploy,
      deployment, binary, tag, versioning, lock, container, image, helm, kubernetes, cross platform, devdependencies,
      hook, setup, set up, configure, infrastructure, environment, initialize, bun, pnpm, yarn, vercel, aws, hosting,
      install, pip]
  neutral: [=author, =authors, =authored, =authoring, =documents, document processing, document store, document upload,
    document model, design system, design tokens, json schema, zod schema, graphql schema, openapi schema,
    input schema, config schema, schema validation, validation schema, event schema, tool schema, index file,
    index page, z index, search index, query param, query parameter, query string, media query, react query,
    tanstack query, search query, table of contents, hash table, lookup table, data table, table component, table view,
    event loop, for loop, while loop, game loop, main loop, render loop, feedback loop, retry loop, training loop,
    health check, type check, serial port, port number, test data, pricing plan, subscription plan, token count,
    token usage, token budget, token limit, max tokens, secret santa, form validation, data validation, build time,
    dependency injection, hash map, function signature, method signature, type signature, =reviews, =building blocks,
    =important, =general, =settings, =listing, =packages, =compilers, =designer, =builder, =checkbox, =checker, =local,
    =standard, =standards, =gui, =go, =integrated, =location, responsive design, ui design, visual design, =learning,
    =comparing, audit event, =ports, =central, launch at login, start at login, login item, login shell, aria role,
    lexer token, css token, color token, theme token, cancellation token]
  risks:
    authentication: [auth, authn, authenticat*, authoriz*, authoris*, login, log in, sign in, oauth, oauth2, oidc,
      saml, sso, jwt, mfa, 2fa, password, rbac, access control, refresh token, access token, session token]
    payments: [payment, billing, stripe, paypal, refund, credit card, card number, charge the card,
      payout, invoicing, checkout flow,
      checkout session]
    schema: [schema, =migration, =migrations, alembic, ddl, create table, alter table, column, table, index,
      foreign key, database schema, db schema, schema migration, database migration, db migration, migration file,
      migration script, unique index, composite index, database index]
    production: [=production, =prod, go live, cutover]
    destructive: [drop table, drop column, drop database, truncate table, wipe, purge, destroy, irreversible,
      destructive, force push, rm rf, delete data, hard delete, permanently delete, rewrite history]
    data: [data, table, column, database, record, row, account, bucket, backup, volume, users]
    harmless: [production code, production ready, production build, production grade, production quality,
      non destructive]
  cues:
    alternatives: [one of, either, pick one, choose one, choose between, choose from, select one, =options, =alternatives, alternatively, any of]
    meta: [this file, this document, this page, this doc]
    passing: [=pass, =passes, =passing]
    check: [verify, confirm, assert, check that, make sure, ensure that, validate that, test that, expect,
      =ensure =all, double check that]
    outcome: [must pass, should pass, tests pass, all pass, still pass, expect pass, =succeeds, must succeed, is green,
      are green, stay green, no regressions, exits 0, exit code 0, done when, complete when, finished when, all green]
    failing: [fail, failure, red, write the failing test, write failing test, write a failing test,
      add the failing test, add failing test, add a failing test]
    prohibit: [do not, don t, never, must not, mustn t, should not, shouldn t, without changing, without breaking,
      no changes to, leave unchanged, leave the rest, leave alone, leave untouched, leave as is, dont, =forbidden,
      =prohibited, =disallowed, =banned, not allowed, not to be, may not, shall not, refrain from,
      under no circumstances, hands off, off limits, stay away from, no need to, do not start, do not begin,
      must not start, must not begin, don t start, don t begin, never start, do not run this]
    exclude: [out of scope, not in scope, outside the scope, beyond the scope, not part of this]
    needs: [depends on, depend on, dependent on, depends upon, requires, needs, blocked by, builds on, relies on,
      waits for, prerequisite, consumes, wait for, blocked on]
    precedes: [before, blocks, unblocks, enables, precedes]
    others: [any other, all other, all others, anything else, everything else, the rest, all subsequent, all later,
      all remaining]
    parallel: [parallel, independent, independently, concurrently, any order, side by side, simultaneously]
    everything: [all previous, all prior, all other, all earlier, all preceding, all above, everything above,
      all of the above, all tasks, all phases, all steps, all prior tasks, all previous tasks, everything else,
      all others, everything before]
    previous: [previous step, previous task, previous phase, prior step, prior phase, preceding step,
      the previous one, on the previous, the one before]
    pointer: [=following, as follows, below, like this, like so, this code, this content, these, for example, e g]
    commit: [=commit, git add, git commit, mark complete, stage and commit, commit changes]
    rerun: [run the test, run test, run it, run them, watch it fail, see it fail, run to verify, run to confirm,
      verify it fails, verify it passes, verify they fail, verify they pass, verify red, verify green,
      verify tests fail, run the new test, re run]
    testFirst: [write the failing test, write failing test, write a failing test, write the test,
      add the failing test, add failing test, add a failing test]
    routine: [write minimal implementation, write the minimal implementation, write the implementation,
      implement minimal code, minimal implementation, user manual verification]
    keep: [=keep, =preserve, =retain, must remain, must stay, at most, no more than, =leave]
    condition: [if, unless, =when, =whenever, =once, until, =after, =before, =provided, =assuming, in case,
      as long as, =while, =optional, =optionally, =maybe, =consider, =later, =pending, subject to, otherwise, without,
      instead of, rather than, apart from, other than, =excluding, as needed, where needed, without one, without it,
      without this, without them, without that]
    proviso: [but, only, =except, unless, however, provided that, as long as, on condition, not before, not until,
      do this only, do so only, do it only, this only, this applies only, skip this, =exception, =exceptions]
    backward: [then, otherwise, else, also, both, instead, so, there, same, the same, do so, if so, if not,
      in that case, this, that, these, those, each, afterwards, without one, without it, without this, without them,
      without that]
    subject: [it, they, its, them, their]
    today: [=currently, today, already, right now, at present, =previously, used to, so far]
    must: [=must, =should, =shall, has to, have to]
    each: [each task, every task, each step, every step, each phase, every phase, each commit, every commit,
      each change, every change, =always]
    choice: [or, either, may, might, could, probably, already, currently]
    success: [=pass, =passes, =passed, ok, success, green]
    action: [=deploy, =publish, =push, =release, =merge, =delete, =drop, =remove, =set, =install, =apply, =restart,
      =upload, =tag, =wipe]
    includes: [include, implement, cover, build, do yet, part of]
    move: [=navigate, =open, go to, =click, =tap, =start, =launch, log in, =enter, =select, =visit, =create, =run,
      =press, =type, =submit, =send, =call, =trigger, =wait, =refresh, =reload, =switch, =try, =execute, =load, =use]
    after: [after, once, following completion of]
    until: [until, till]
    waits: [not start, not begin, don t start, don t begin, cannot start, cannot begin, can t start, can t begin,
      not proceed, never start, do not start, do not begin, must not start, must not begin, =wait, =blocked, =hold,
      not be started, do not run this]
    may: [=can, =may]
    reminder: [don t forget, do not forget, dont forget, never forget]
    prevent: [=avoid]
    means: [by]
    handover: [begin until this phase, start until this phase]
    neededByAll: [everything else depends on, everything depends on this, all other tasks depend on,
      all other phases depend on, all other steps depend on, all later phases depend on,
      all subsequent phases depend on, blocks everything else, blocks all other]
