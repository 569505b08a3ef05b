import type * as english from "../en/output.js";
import { counted } from "../lists.js";

const within = (files: string) => (files ? ` en ${files}` : "");

export const task: typeof english.task = {
  acceptance: "Aceptación",
  outOfScope: "Fuera de alcance",
  also: "Además",
  remaining: "Falta",
  files: (count) => (count === 1 ? "Archivo" : "Archivos"),
  lines: (from, to) => (from === to ? `línea ${from}` : `líneas ${from}-${to}`),
  seeLine: (line) => (line ? `ver el código en la línea ${line} del plan` : "ver el código en el plan"),
  seeItems: (line) => `ver la línea ${line} del plan`,
  seePlan: (line) => (line ? `completo en la línea ${line} del plan` : "completo en el plan"),
  readBrief: (path) => `Lee primero la ficha: ${path}`,
  partOf: (names) => `Parte de: ${names}`,
  goal: (goal) => `Objetivo del plan: ${goal}`,
  after: (title) => `Paso anterior: ${title}`,
  before: (title) => `Paso siguiente, no este: ${title}`,
  padding: [
    "Haz solo lo que pide este paso",
    "Sigue las convenciones del código existente",
    "Si el paso no está claro, di qué supusiste",
    "Informa de qué cambió y cómo se comprobó",
  ],
  succeeds: (command) => `${command} termina sin errores`,
  delivered: (what) => `se entrega lo siguiente: ${what}`,
  asStated: (lines) => `se cumplen las comprobaciones del paso${lines ? ` (${lines})` : ""}`,
  derived: {
    impl: (files) => `los cambios descritos están hechos${within(files)} y las pruebas pasan`,
    refactor: () => "el comportamiento no cambia y las pruebas existentes siguen pasando",
    migration: () => "lo migrado funciona como antes y las pruebas pasan",
    test: (files) => `las pruebas${within(files)} cubren lo descrito y pasan`,
    docs: (files) => `la documentación${within(files)} lo recoge y coincide con el código`,
    build: (files) => `la compilación o el pipeline${within(files)} termina sin errores`,
    design: () => "la decisión queda expuesta con sus motivos y las opciones valoradas",
    plan: () => "el trabajo queda desglosado en pasos ordenados con resultados claros",
    lookup: () => "los hallazgos se presentan con sus fuentes",
    review: () => "se comprueba cada punto y cada hallazgo se presenta con su evidencia",
    loop: () => "el bucle se detiene con la condición indicada y se informa del resultado",
    db: () => "los datos existentes quedan intactos",
    security: () => "la revisión de seguridad no deja hallazgos abiertos",
  },
  prompt: (mentions, text) =>
    `${mentions.length === 1 ? `Usa ${mentions[0]} para esta tarea y espera a que termine.` : `Ejecuta estos agentes de uno en uno, en este orden, esperando a que cada uno termine: ${mentions.join(" luego ")} . Da a cada uno la tarea y un breve relevo de los anteriores (hecho, archivos, decisiones, puntos abiertos), y devuelve los hallazgos de los revisores al agente que escribe.`} Tarea: "${text}" Lee primero las líneas citadas del plan. No salgas de este paso, no edites el plan y haz commit solo si se te pide. Al final revisa tú el diff y cada criterio, y responde APPROVED con la evidencia, REJECTED o UNVERIFIABLE.`,
};

export const rationale: typeof english.rationale = {
  noTag: "no se encontró etiqueta; cadena solo de revisión por defecto",
  tagFrom: (tag, words) => `${tag} por ${words}`,
  declaredTags: "etiquetas fijadas por el plan",
  declaredAgents: "agentes fijados por el plan",
  fromContext: "impl porque el título nombra algo y los pasos vecinos escriben código",
  stepLanguage: (language) =>
    language === "unknown"
      ? "agentes genéricos, porque el lenguaje de los archivos de este paso no tiene los suyos"
      : `todos los archivos de este paso son ${language}`,
  standIn: (agent, missing) => `${agent} sustituye a ${missing}, que no está instalado`,
  closes: (agent) => `${agent} cierra la cadena`,
  dropped: {
    overlap: (agent) => `se quitó ${agent}: el rol de arquitectura cubre su parte`,
    length: (agent) => `se quitó ${agent} para no pasar de 4 agentes`,
  },
};

export const report: typeof english.report = {
  title: "Resultado de Plan-Orquestar",
  warning: "Advertencia",
  plan: "Plan",
  language: "Idioma",
  mode: (catalog) => `Modo ${catalog}`,
  steps: "Pasos",
  scope: "Alcance",
  structure: "Estructura",
  structures: {
    headings: "encabezados numerados",
    lines: "líneas numeradas",
    list: "elementos de lista",
    table: "filas de tabla",
    elements: "elementos task",
    data: "entradas de datos",
    blocks: "bloques entre separadores",
    sections: "encabezados de sección",
    whole: "ninguna, así que todo el plan es un paso",
  },
  rounds: "Rondas",
  roundsHint: "los pasos unidos por + pueden ir a la vez",
  round: "Ronda",
  overview: "Resumen de pasos",
  columns: ["#", "Título", "Etiquetas", "Cadena"],
  step: "Paso",
  wholePlan: "Análisis completo del plan",
  intent: "Intención",
  tags: "Etiquetas",
  rationale: "Justificación de la cadena",
  evidence: "Evidencia",
  nearMisses: "Descartadas por poco",
  dependsOn: "Depende de",
  stepList: (ids) => counted("paso", ids),
  marks: { done: "terminado", manual: "manual", optional: "opcional", critical: "crítico" },
  finished: "Terminados",
  checkpoint: "Punto de control",
  checkpointAdvice: "Ejecútalo solo y revisa el resultado antes de seguir.",
  checkpointsAt: (ids) => `Punto de control (${counted("paso", ids)}): revisa el resultado antes de seguir.`,
  risks: {
    authentication: (words) => `toca la autenticación (${words})`,
    payments: (words) => `toca pagos (${words})`,
    schema: (words) => `cambia el esquema de la base de datos (${words})`,
    production: (words) => `toca producción (${words})`,
    destructive: (words) => `es destructivo (${words})`,
    agent: (agent) => `ejecuta ${agent}`,
  },
  batch: "Ejecución por lotes",
  oneAtATime: "Claude Code las recibe de una en una: pega una línea, espera a que termine y pega la siguiente.",
  question: (count) =>
    `Este plan tiene ${count} pasos. ¿Quieres que genere las invocaciones completas de /orchestrate para cada paso (s/n)?`,
  noTerminal: "No hay terminal donde preguntar. Repite con --yes, o con un --scope menor, para obtener los comandos.",
};

export const brief: typeof english.brief = {
  goal: "Objetivo",
  text: "El paso, tal como está en el plan",
  constraints: "Restricciones de todo el plan",
  nonGoals: "Lo que el plan deja fuera",
  files: "Archivos",
  derived: "El plan no indica ninguno; estos se dedujeron.",
  chain: "Cadena",
  size: "Tamaño",
  model: "Modelo sugerido",
  skills: "Skills que nombra el paso",
  trailers: "Trailers de cierre",
  trailersHint: "Cuando el paso esté aprobado y el usuario pida un commit, termina su mensaje con:",
  written: (count, folder) =>
    `Se ${count === 1 ? "escribió 1 ficha" : `escribieron ${count} fichas`} y launch.txt en ${folder}.`,
};
