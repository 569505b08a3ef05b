import { closingRole, hasCodeTag, LONGEST_CHAIN, type Role, reviewingAgents } from "../catalog/index.js";
import type { Cast } from "./cast.js";

export interface Chain {
  members: Member[];
  dropped: { agent: string; reason: "overlap" | "length" }[];
}

/** The chain for a list of tags, the primary one first. */
export function composeChain(tags: readonly string[], cast: Cast): Chain {
  const { chains, roles, trim } = cast.catalog;
  const dropped: Chain["dropped"] = [];
  let members = distinct(tags.flatMap((tag) => chains[tag] ?? []).map((entry) => castMember(entry, cast)));
  const inRole = (role: string) => members.find((member) => member.role === role);
  const drop = (member: Member, reason: "overlap" | "length") => {
    members = members.filter((other) => other !== member);
    dropped.push({ agent: member.agent, reason });
  };

  const planner = inRole("planner");
  if (planner && inRole("architect") && (!tags.includes("design") || hasCodeTag(tags))) drop(planner, "overlap");
  if (tags.length > 1) {
    const order = Object.keys(roles);
    // An agent without a role works before the reviewers look.
    const unranked = order.findIndex((role) => roles[role]?.does === "review") - 0.5;
    const rank = ({ role }: Member) => (order.includes(role) ? order.indexOf(role) : unranked);
    members.sort((a, b) => rank(a) - rank(b));
  }
  const closer = chooseCloser(tags, members, cast);
  members = closedBy(members, closer);

  const lastResort = members
    .toReversed()
    .filter((member) => !trim.includes(member.role))
    .sort((a, b) => Number(a.role in roles) - Number(b.role in roles));
  for (const member of [...trim.map(inRole), ...lastResort]) {
    if (members.length <= LONGEST_CHAIN) break;
    const isLastWriter = member?.does === "write" && members.filter(({ does }) => does === "write").length === 1;
    if (member && member.agent !== closer?.agent && !isLastWriter) drop(member, "length");
  }
  return { members, dropped };
}

/** The chain of a step that names its own agents. */
export function declaredChain(agents: readonly string[], tags: readonly string[], cast: Cast): Chain {
  const reviewers = reviewingAgents(cast.catalog);
  const declared = distinct(
    agents.map((agent): Member => ({ agent, role: agent, does: reviewers.includes(agent) ? "review" : undefined })),
  );
  const closer = chooseCloser(tags, declared, cast);
  const members = closedBy(declared, closer);
  const extra = members.splice(LONGEST_CHAIN - (closer ? 1 : 0), Math.max(0, members.length - LONGEST_CHAIN));
  return { members, dropped: extra.map(({ agent }) => ({ agent, reason: "length" })) };
}

/** The chain of a step that no tag matched: the generic reviewer alone. */
export function fallbackChain(cast: Cast): Chain {
  return { members: [castMember("reviewer", { ...cast, language: "unknown" })], dropped: [] };
}

/** The agent that must come last, if the tags call for one. */
function chooseCloser(tags: readonly string[], members: readonly Member[], cast: Cast): Member | undefined {
  const role = closingRole(tags, cast.catalog);
  if (role === "reviewer" && members.at(-1)?.does === "review") return members.at(-1);
  return role === undefined ? undefined : castMember(role, cast);
}

function closedBy(members: Member[], closer: Member | undefined): Member[] {
  return closer ? [...members.filter(({ agent }) => agent !== closer.agent), closer] : members;
}

function distinct(members: readonly Member[]): Member[] {
  return members.filter((member, i) => members.findIndex(({ agent }) => agent === member.agent) === i);
}

/** An agent in a chain. */
interface Member {
  agent: string;
  role: string;
  does: Role["does"];
  /** The specialist that is not installed, if this is its stand-in. */
  insteadOf?: string;
}

/** The member for a role, or for an agent that a chain or a plan names directly. */
function castMember(entry: string, { catalog, language, pytorch, installed }: Cast): Member {
  const role = Object.hasOwn(catalog.roles, entry) ? catalog.roles[entry] : undefined;
  if (!role) return { agent: entry, role: entry, does: undefined };
  const member = (agent: string): Member => ({ agent, role: entry, does: role.does });
  const extra = role.whenInstalled?.[language];
  if (extra && installed?.has(extra)) return member(extra);
  const specialist = (pytorch && language === "python" && role.specialists?.pytorch) || role.specialists?.[language];
  if (!specialist) return member(role.agent);
  const needsStandIn = installed && !installed.has(specialist) && installed.has(role.agent);
  return needsStandIn ? { ...member(role.agent), insteadOf: specialist } : member(specialist);
}
