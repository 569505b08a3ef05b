import { type errors as english, formatLimit, isFull } from "../en/errors.js";

const limits = {
  markdownBytes: "un plan en Markdown, texto o YAML puede tener como máximo {} MiB",
  jsonBytes: "un plan puede tener como máximo {} MiB en JSON, y 1 MiB en otro formato",
  marks: "un plan puede sumar como máximo {} saltos de línea, finales de frase y signos de Markdown",
  nesting: "listas, citas, énfasis y datos pueden anidarse como máximo {} niveles",
  blockCharacters: "un párrafo, línea o cadena puede tener como máximo {} caracteres",
  lines: "un plan en Markdown, texto o YAML puede tener como máximo {} líneas",
  cells: "las tablas de un plan pueden tener como máximo {} celdas",
  values: "un plan JSON puede tener como máximo {} valores",
  folderBytes: "los archivos de un plan pueden sumar como máximo {} MiB",
  files: "un plan puede tener como máximo {} archivos",
  steps: "un plan puede tener como máximo {} pasos",
  dependencies: "un plan puede declarar como máximo {} dependencias",
  seconds: "leer un plan puede tardar como máximo {} segundos",
};

export const errors: typeof english = {
  "no-plan": () => "Falta el plan. Prueba: plan-orquestar docs/plan.md, o consulta --help.",
  "which-plan": () => "Hay varios planes sin terminar. Indica uno, como en: plan-orquestar next <plan>",
  "all-finished": (a) => `Todos los planes de ${a.path === "." ? "este proyecto" : a.path} están terminados.`,
  "no-tasks": (a) =>
    `${a.path} ${a.isArchived ? "solo tiene trabajo archivado" : "aún no tiene tareas abiertas que se puedan leer"}. Genera las tareas con ${a.tool}${a.command ? ` (${a.command})` : ""}, o indica un plan.`,
  "extra-argument": () => "Indica un solo plan, y pon entre comillas las rutas con espacios.",
  "unknown-flag": (a) =>
    `Opción desconocida: ${a.flag}. ${a.suggestion ? `¿Quisiste decir ${a.suggestion}?` : "Consulta las opciones con --help."}`,
  "missing-value": (a) => `${a.flag} necesita un valor. Consulta --help.`,
  "bad-value": (a) => `"${a.value}" no es un valor de ${a.flag}. Usa ${a.expected}.`,
  "dry-briefs": () => "--dry-run no escribe nada, así que no puede ir con --briefs. Quita una de las dos.",
  "not-found": (a) => `No se encontró ${a.path}. Indica la ruta de un archivo que exista.`,
  "is-folder": (a) => `${a.path} es una carpeta. Indica la ruta de un archivo que esté dentro.`,
  "no-plan-in-folder": (a) =>
    a.plans.length > 0
      ? `${a.path} es una carpeta con varios planes. Indica uno: ${a.plans.join(", ")}.`
      : `${a.path} es una carpeta sin tasks.md ni archivos de tareas numerados. Indica la ruta de un archivo que esté dentro.`,
  "no-tasks-yet": (a) =>
    `${a.path} no tiene pasos: ${a.tool} los guarda en tasks.md, que aún no existe. Genera las tareas, o lee una parte de este archivo con --section.`,
  "unknown-tag": (a) =>
    `El archivo no tiene la etiqueta "${a.wanted}". Usa --section con una de estas: ${a.tags.join(", ")}.`,
  "other-markup": (a) =>
    `Este plan está en formato ${a.name}, que no se lee. Conviértelo e indica el resultado: ${a.command}`,
  "no-columns": () =>
    "Esta tabla no tiene tareas. Necesita una cabecera como ID,Tarea,Descripción,Estado, y debajo una tarea por fila.",
  unreadable: (a) => `No se puede leer ${a.path} (${a.cause}). Revisa la ruta y sus permisos.`,
  unwritable: (a) =>
    `No se puede escribir ${a.path} (${a.cause}). ${isFull(a.cause) ? "El disco está lleno." : "Revisa la ruta y sus permisos."}`,
  "not-utf8": (a) => `${a.path} no es texto UTF-8: es binario o usa otra codificación. Guárdalo como UTF-8.`,
  binary: () => "El plan es binario o está en UTF-16. Usa Markdown, texto, JSON o YAML, guardado como UTF-8.",
  empty: () => 'El plan está vacío. Escribe al menos un paso, como "## Paso 1: Crear la página de acceso".',
  malformed: (a) =>
    `${a.format} mal formado en la línea ${a.line}: ${a.cause}. Corrige esa línea y vuelve a intentarlo.`,
  "merge-conflict": (a) =>
    `El plan tiene un conflicto de fusión en la línea ${a.line}. Resuélvelo y vuelve a intentarlo.`,
  "no-steps": (a) =>
    `Este ${a.format} no tiene pasos. Pon una lista en steps, phases, milestones, tasks o userStories.`,
  "past-limit": (a) =>
    `El plan supera un límite${a.line ? ` en la línea ${a.line}` : ""}: ${formatLimit(limits[a.limit], a.most)}. Divídelo o simplifícalo.`,
  "path-too-long": () => "La ruta del plan o de las fichas es demasiado larga para un comando. Usa una más corta.",
  "bad-path": (a) =>
    `La ruta ${a.path} tiene un acento grave o un carácter invisible, que un comando pegado no admite. Renómbrala, o pasa el plan por la entrada estándar.`,
  "bad-scope": (a) =>
    `"${a.scope}" no es un alcance. Usa all, pending, next, ready, step:<n>, range:<a>-<b> (de a hasta b) o label:<x>.`,
  "scope-outside": (a) =>
    `El alcance ${a.scope} queda fuera del plan, cuyos ids van de 1 a ${a.count}.${a.label ? ` Para el paso que el plan numera ${a.label}, usa --scope=label:${a.label}.` : ""}`,
  "unknown-label": (a) =>
    `Ningún paso lleva el número "${a.label}". ${a.labels.length > 0 ? `El plan usa, entre otros: ${a.labels.join(", ")}.` : "Este plan no numera sus pasos: usa --scope=step:<n>."}`,
  "ambiguous-label": (a) =>
    `Varios pasos llevan el número "${a.label}". Usa --scope=step:<n> con uno de estos: ${a.ids.slice(0, 12).join(", ")}.`,
  "unknown-section": (a) =>
    `El plan no tiene la sección "${a.wanted}". ${a.suggestion ? `¿Quisiste decir "${a.suggestion}"?` : `Entre sus encabezados están: ${a.names.join("; ") || "ninguno"}.`}`,
  "ambiguous-section": (a) =>
    `Varias secciones coinciden con "${a.wanted}": ${a.found.join(", ")}. Indica el encabezado completo.`,
  "unknown-catalog": (a) => `No existe el catálogo "${a.name}". Usa ecc, swl o la ruta de un archivo JSON.`,
  "bad-catalog": (a) => `Catálogo no válido ${a.file}: ${a.field}: ${a.problem}.`,
  "bad-corrections": (a) =>
    `${a.file} está dañado, es un enlace o es de una versión posterior (${a.field}), y se dejó como está. Arregla ese campo, o recupera el archivo de git.`,
  "bad-answer": (a) =>
    `La respuesta no es JSON ni YAML (${a.cause}), así que no se guardó nada. Corrige ese punto, y pon cada texto entre comillas dobles.`,
  "set-usage": () =>
    "Indica los pasos como 2, 1-9, 2,5 o all, como en: plan-orquestar set plan.md 2 --tags=docs. O pon - en su lugar, con JSON en la entrada estándar y sin campos como opciones.",
  "no-file": () =>
    "Las correcciones se guardan junto al plan, así que debe ser un archivo o una carpeta. Guárdalo, e indica su ruta.",
  "not-ours": (a) =>
    `${a.path} no es de plan-orquestar o fue editado, así que no se escribió nada. Muévelo, o reemplázalo con --force.`,
  "brief-in-the-way": (a) =>
    `${a.path} no es de plan-orquestar o fue editado, así que no se escribió nada. Muévelo, o elige otra carpeta.`,
  "self-check": (a) =>
    `Falló la autocomprobación: el paso ${a.step} incumple la regla "${a.rule}". Es un error de plan-orquestar; repórtalo junto con el plan.`,
  internal: (a) => `Fallo inesperado: ${a.cause}. Es un error de plan-orquestar; repórtalo junto con el plan.`,
};
