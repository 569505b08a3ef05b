# What commands and code samples say. Everything but `programs` and `fences` is a regular expression.

# First words that make a piece of code a shell command.
programs: [npm, npx, pnpm, yarn, bun, bunx, deno, node, tsc, vitest, jest, eslint, biome, playwright, turbo, nx, ng,
  python, python3, pytest, uv, uvx, poetry, pip, pip3, ruff, black, mypy, pyright, tox, twine, go, gofmt, golangci-lint,
  cargo, make, just, cmake, ctest, mvn, gradle, gradlew, mvnw, dotnet, flutter, dart, swift, xcodebuild, mix, bundle,
  rake, rails, rspec, gem, php, composer, phpunit, docker, docker-compose, kubectl, helm, terraform, pulumi, aws, gcloud,
  az, gh, vercel, netlify, fly, flyctl, heroku, firebase, wrangler, supabase, serverless, cdk, curl, wget, grep, rg, git,
  bash, sh, cd, ls, cat, wc, find, jq, test, rm, cp, mv, mkdir, chmod, sed, ssh, scp, rsync, systemctl, alembic, prisma,
  psql, mysql, sqlite3, redis-cli, openspec, shellcheck]

# The languages of a code block that make it a script, and those that leave it to its first line.
fences:
  shell: [bash, sh, shell, zsh, console, shell-session, powershell, pwsh, cmd]
  plain: [text, txt]

# What one program does. The first list that matches wins.
commands:
  commits:
    - '^git (add|commit)\b'
  prepares:
    - '^(cd|pushd|export|unset|source|\.|set) |^[A-Z_]+=\S*$|^\$env:|^(nvm use|conda activate)\b'
  changes:
    - '^(rm|rmdir|cp|mv|mkdir|touch|chmod|chown|ln|scp|rsync|kill|pkill|dd|tee|truncate|shred|dropdb|createdb|crontab|unzip|patch)\b'
    - '^git (push|pull|tag [^-]|tag -[adsf]|merge |rebase|reset|clean|checkout|switch|restore|rm|mv|stash|branch -[dDm]|revert|cherry-pick|config \S+ \S|clone|init)'
    - '^sed .*-i|^find .*(-delete|-exec rm)|^xargs rm|^((npx|bunx) )?(vercel|twine upload|ansible-playbook)\b|^(npm|pnpm) (i|version \S+)( |$)|^go (get|mod tidy)\b'
    - '^(?!grep|rg|echo|cat|ls|test|.*(--dry-run|--help|pytest|[ /]test ))\S+( [^"'' ]+){0,4}?[ :](\S*/)?(publish|unpublish|deploy|undeploy|push|upload|install|uninstall|add|remove|rm|delete|destroy|drop|purge|prune|set|put|apply|create|init|upgrade|downgrade|update|migrate|rollback|seed|reset|restart|stop|scale|sync|cp|merge|up|down|release)([ :]|\.sh\b|$)'
    - '^\S*\b(deploy|publish|release|install|migrate|seed|reset|setup)[\w-]*\.sh\b'
    - '^curl .*(-X ?|--request )(DELETE\b|(POST|PUT|PATCH)\b(?<!(localhost|127\.0\.0\.1).*)(?!.*(localhost|127\.0\.0\.1)))'
    - '^(psql|mysql|sqlite3) .*\b(DROP|DELETE|TRUNCATE|UPDATE|INSERT|ALTER|CREATE|drop|delete|truncate)\b'
    - '^redis-cli .*\b(SET|DEL|[HLR]?(SET|PUSH)|EXPIRE|FLUSH\w+|del|flush\w+)\b'
    - " --(write|fix)( |$)| >>? ?(?!/dev/null|/tmp/|&)[\\w.~/$]"
  checks:
    - '^(?!git|grep|rg|cat|ls|echo|curl|find|wc)(.*[ :/-])?(tests?|pytest|vitest|jest|rspec|phpunit|ctest|unittest|nextest|tox|e2e|spec|lint|eslint|ruff|mypy|pyright|clippy|vet|tsc|typecheck|check|shellcheck|analyze|validate|verify|build|compile|ci)([ :-]|\.sh\b|$)'
    - '^(\./)?(gradlew?|mvnw?) .*(Test|assemble|Check)'

# The commands that change the files that they name.
writers: ['^(git )?(rm|mv|cp|touch|tee|sed .*-i)\b', ' >>? ']

# What a code sample is, by the first list that matches.
samples:
  db: ['\b(CREATE|ALTER|DROP) (UNIQUE )?(TABLE|INDEX|VIEW|POLICY)\b', '\bADD COLUMN\b', '\bINSERT INTO\b']
  build: ['\b(runs-on|uses|jobs|services):', '^FROM \S+', '[dD]ependencies["\]:]', '(npm|yarn|bun|pip|cargo) (install|add) ']
  test: ['\b(describe|it|test)\(', 'def test_', 'func Test', '#\[test\]', '@Test', '\[Fact\]']
  docs: ['^#{2,3} \S']
  impl: ['[{};=]', '\bdef ', '\bimport ']

risks:
  destructive: ['\bDROP (TABLE|COLUMN|DATABASE|SCHEMA)\b', '\bTRUNCATE TABLE\b', '\bpush (-f|--force)\b', '\b(terraform|pulumi|cdk) destroy\b',
    '\bcompose\b[^|&;\n]* down\b[^|&;\n]* (-v|--volumes)\b', '\b(docker|podman) (volume (rm|prune)|system prune)\b', '\bdropdb \S+',
    '\brm -(rf|fr|r) (?!\S*(node_modules|dist|build|target|tmp|temp|cache|coverage|venv|apt|\.next|\$))\S+', '\bgit (reset --hard|clean -\w*f\w*|filter-(repo|branch))\b',
    '\b(migrate reset|db[: ](drop|reset|wipe)|migrate:fresh|manage\.py flush)\b', '--(force-reset|accept-data-loss)\b',
    '\b(kubectl delete|helm uninstall|s3 r[mb]) \S+', '\bFLUSH(ALL|DB)\b', '\bDELETE FROM [\w."]+;']
  schema: ['\b(CREATE|ALTER) (UNIQUE )?(TABLE|INDEX)\b']

# Each captures the name that a line defines.
definitions:
  - '^(?:(?:export|default|async|pub(?:\(\w+\))?|public|private|internal|abstract|final|sealed|static|data|open|suspend) )*(?:function\*?|class|interface|type|enum|struct|trait|record|protocol|def|fn|fun|func(?: \([^)]*\))?) (\w+)'
  - '^export const (\w*[A-Z_]\w*)'
  - '^model (\w+) \{'
  - '^CREATE (?:UNIQUE )?(?:TABLE|INDEX|VIEW) (?:IF NOT EXISTS )?"?([\w.]+)'
