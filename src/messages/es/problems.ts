import type { Claim } from "../../result.js";
import type { problems as english } from "../en/problems.js";
import { counted, writeSetCommand } from "../lists.js";
import { report } from "./output.js";

const didYouMean = (name: string | undefined) => (name ? ` ¿Quisiste decir "${name}"?` : "");

function printClaim({ from, status, line, source, commit }: Claim): string {
  if (from === "worktree") return `el worktree de ${source}`;
  const place = commit
    ? `el commit ${commit.slice(0, 7)}`
    : [source, line && `la línea ${line}`].filter(Boolean).join(", ");
  return status === "unclear" ? place : `${report.statuses[status]} según ${place}`;
}

function explainClaims(first: Claim, second: Claim | undefined): string {
  if (first.from === "correction" && second?.from === "correction")
    return `dos ramas lo pusieron en ${first.status} y en ${second.status}`;
  if (second) return `está ${printClaim(first)}, pero ${printClaim(second)}`;
  if (first.from === "worktree") return `está terminado en ${printClaim(first)}, que aquí no se ha fusionado`;
  if (first.from === "commit" || first.from === "correction")
    return `${printClaim(first)} resolvió "${first.words}", que puede ser el mismo trabajo`;
  return `no se entiende su estado "${first.words}" (${printClaim(first)})`;
}

export const problems: typeof english = {
  "ecc-not-detected": (a) =>
    a.hasPlugin
      ? `no se pudo detectar la instalación de ${a.name}; usando la forma heredada por defecto. Si usas el plugin, repite con --mode=plugin.`
      : `no se pudieron detectar los agentes de ${a.name}; estas líneas no funcionarán hasta que los instales.`,
  "command-missing": (a) =>
    `${a.command} no está instalado, así que estas líneas aún no funcionarán. Ejecuta: plan-orquestar setup`,
  "agents-missing": (a) =>
    `Sin instalar: ${a.agents.join(", ")}. Las líneas que los nombran se detendrán ahí; actualiza ${a.name} o añade esos agentes.`,
  "corrupt-settings": (a) => `${a.path} no es válido y se ignoró. Corrígelo o elimínalo.`,
  "git-failed": (a) => `No se pudo leer git (${a.cause}), así que no se buscaron pasos terminados en los commits.`,
  "shallow-history": () =>
    "El historial de git está truncado, así que pasos terminados en commits antiguos pueden figurar como abiertos. Ejecuta: git fetch --unshallow",
  "moves-unknown": (a) =>
    `git no pudo decir si el plan se movió (${a.cause}), así que solo cuentan los trailers con su ruta actual.`,
  "unclosed-fence": () =>
    "Este bloque de código o comentario nunca se cierra, así que no se lee ningún paso después. Ciérralo.",
  "left-out": (a) =>
    `Quedó fuera texto que parece un paso (${counted("línea", a.lines)}). Numéralo como los demás, o léelo con --section.`,
  "unknown-tag": (a) => `Paso ${a.step}: se descartó la etiqueta desconocida "${a.name}".${didYouMean(a.suggestion)}`,
  "unknown-agent": (a) => `Paso ${a.step}: se descartó el agente desconocido "${a.name}".${didYouMean(a.suggestion)}`,
  "no-criteria": (a) =>
    `Sin criterios de aceptación (${counted("paso", a.ids)}), así que se dedujeron. Añade una línea "Aceptación:".`,
  "too-broad": (a) =>
    `El paso ${a.step} es demasiado amplio para una cadena (tareas: ${a.tasks}, archivos: ${a.files}, etiquetas: ${a.tags}). ${a.canSplit ? "Usa --split=fine para que cada tarea sea un paso." : "Divídelo en pasos de un solo entregable."}`,
  "missing-file": (a) =>
    `El paso ${a.step} cambia ${a.path}, que no existe y que ningún paso hasta él crea. ${a.likely ? `¿Es ahora ${a.likely}?` : "Puede que el plan esté desactualizado."}`,
  "repeated-id": (a) =>
    `El id "${a.label}" está repetido (${counted("paso", a.ids)}), así que una referencia a él es dudosa. Da a cada paso el suyo.`,
  "no-work": () => "Nada en este documento parece trabajo por hacer, así que sus líneas pueden no servir. ¿Es un plan?",
  "cancelled-dependency": (a) =>
    `El paso ${a.step} depende de trabajo cancelado (${counted("paso", a.ids)}), que no lo retiene. Comprueba que aún tiene sentido.`,
  "not-open": (a) => `El paso ${a.step} está ${report.statuses[a.status]}. Su línea se imprime solo porque se pidió.`,
  "too-early": (a) => `El paso ${a.step} depende de trabajo sin terminar (${counted("paso", a.ids)}). Hazlo antes.`,
  "status-left-out": (a) =>
    `Se omite por estar ${report.statuses[a.status]}: ${counted("paso", a.ids)}. Pide el informe con --scope=step:${a.ids[0]} para obtener esa línea de todos modos.`,
  "waiting-left-out": (a) =>
    `Se omite por esperar a un paso bloqueado, aplazado, en revisión o dudoso: ${counted("paso", a.ids)}.`,
  "guard-cut": (a) =>
    `Paso ${a.step}: el texto de fuera de alcance no cabe, así que el comando lleva su comienzo y remite al resto. Acórtalo, o usa --briefs.`,
  "unknown-dependency": (a) => `La dependencia "${a.reference}" no es un paso de este plan y se ignoró.`,
  "dependency-cycle": (a) =>
    `Los pasos ${a.ids.slice(0, 12).join(" → ")} forman un ciclo de dependencias (${counted("línea", a.lines)}). Quita una de ellas.`,
  "unmatched-trailer": (a) =>
    `El trailer "${a.trailer}" del commit ${a.hash} no corresponde a ningún paso, así que no termina ninguno. Si el paso cambió de nombre, márcalo en el plan.`,
  "ambiguous-trailer": (a) =>
    `El trailer "${a.trailer}" del commit ${a.hash} encaja con varios (${counted("paso", a.ids)}${a.ids[1] ? "" : " y otro homónimo"}), así que no termina ninguno. Marca en el plan el que está terminado.`,
  "label-differs": (a) =>
    `El paso ${a.id} es "${a.chosen}". El número ${a.id} del propio plan es "${a.other}", que es el paso ${a.otherId}: para ese, usa --scope=label:${a.id}.`,
  "finished-left-out": (a) =>
    `Se omite lo terminado: ${counted("paso", a.ids)}. Pide el informe con --scope=range:1-${a.count} para recuperar todos los pasos.`,
  "manual-left-out": (a) => `Se omite lo manual: ${counted("paso", a.ids)}. El plan lo deja a una persona.`,
  "all-finished": (a) =>
    `Todos los pasos están terminados; no queda nada que ejecutar. Pide el informe con --scope=range:1-${a.count} para recuperarlos.`,
  "looks-built": (a) => `El paso ${a.step} parece hecho. En commits desde que se planeó: ${a.names.join(", ")}.`,
  "work-begun": (a) => `El paso ${a.step} parece empezado. Ya está, sin commit: ${a.names.join(", ")}.`,
  "read-instead": (a) => `${a.given} solo acompaña a las tareas, así que se leyó ${a.path}.`,
  "step-note": (a) => `El último intento del paso ${a.step} dejó esto por hacer: ${a.note}`,
  "tag-chosen": (a) => `Esta es la etiqueta "${a.tag}". Usa --section para otra: ${a.others.slice(0, 12).join(", ")}.`,
  "files-unread": (a) =>
    `Estos archivos tienen tareas abiertas y no se leyeron; indica cada uno por separado: ${a.paths.join(", ")}.`,
  "file-skipped": (a) =>
    `${a.path} quedó sin leer${a.cause ? ` (${a.cause})` : ", porque es un enlace que sale del proyecto"}.`,
  "all-blocked": (a) =>
    `Ningún paso puede empezar: lo que está abierto (${counted("paso", a.ids)}) está bloqueado por una dependencia sin terminar.`,
  "correction-lapsed": (a) =>
    `El paso ${a.step} cambió desde que se corrigió, así que vuelve a valer el plan para: ${a.fields.join(", ")}. Renuévalo con /plan-orquestar o plan-orquestar set.`,
  "correction-unfit": (a) =>
    `Lo escrito para el paso ${a.step} no cabe en su línea, así que la línea es un borrador. Acórtalo con plan-orquestar set.`,
  "correction-stray": (a) =>
    `${a.file} nombra "${a.key}", que ya no es un paso. Se conserva hasta que ejecutes: ${a.command}`,
  "correction-disputed": (a) =>
    `Dos ramas corrigieron el paso ${a.step} de forma distinta, y solo vale una hasta que lo fijes de nuevo: ${a.fields.join(", ")}.`,
  "corrections-conflict": (a) =>
    `${a.file} tiene un conflicto de fusión, y se leyeron ambos lados. Para unirlos: ${writeSetCommand(a.path, [])} --merge`,
  "status-unclear": (a) =>
    `El paso ${a.step} queda retenido: ${explainClaims(a.claims[0] as Claim, a.claims[1])}. Resuélvelo, o ejecuta: ${a.command} --status=done (u open)`,
  reopened: (a) =>
    `El paso ${a.step} estaba ${printClaim(a.claim)}. El plan lo cambió después, así que vuelve a estar abierto.`,
  "outside-section": (a) =>
    `Solo se lee la sección guardada, y hay trabajo pendiente en: ${a.names.slice(0, 12).join("; ")}. Para leerlo todo: ${writeSetCommand(a.path, [])} --section=none`,
};
