# Spanish. Accents are optional in plans; write them here all the same.
stemmer: spanish
derived: [dor, dora, cion, miento, dad]
endings: { noun: [os, ones], inflected: [ado, ada, adas, idas, idos], adverb: [mente], means: [ando, iendo] }
head: first
common: [el, la, los, las, de, del, "y", en, para, con, que, por, un, una, se, al, es, su, sus, como, cada, sin,
  cuando, debe, desde, este, esta, más, lo, si, todos, nuevo, nueva, hay, sobre]

labels:
  columns:
    status: [estado, estatus]
    task: [tarea, subtarea, historia, acción]
    note: [nota, notas, comentario, comentarios, observaciones]
    group: [funcionalidad, historia]
  scenario:
    given: [dado, dada, dados, dadas]
    when: [cuando]
    then: [entonces]
    and: ["y"]
  nouns:
    phase: [fase, fases, etapa, etapas, hito, hitos, parte, semana, semanas, día, iteración, bloque, ola, oleada,
      épica, entrega, lote, sesión, prioridad, grupo, grupos, bloques, partes, iteraciones, lotes]
    task: [tarea, tareas, subtarea, historia, historias, historia de usuario, actividad, cambio, acción, entregable,
      mejora, punto, subtareas]
    step: [paso, pasos]
    other: [objetivo, riesgo, opción, alternativa, nivel, pregunta, decisión, requisito, escenario, caso, prueba,
      ejemplo, problema, hallazgo, anexo, apéndice, criterio, regla, capa, criterios, principio, principios, ejemplos,
      riesgos, supuestos, preguntas, alternativas]
  numbers: [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez]
  fields:
    outOfScope: [fuera de alcance, fuera del alcance, no incluye, no incluido, excluido, exclusiones, no objetivos,
      no tocar, queda fuera, no hacer, fuera de ámbito, excluir, excluye, no incluir, no entra, no implementar,
      no modificar]
    expected: [esperado, resultado esperado, resultados esperados, salida esperada, se espera]
    acceptance: [aceptación, criterio, criterios, criterios de aceptación, criterio de aceptación, éxito,
      definición de hecho, definición de terminado, hecho cuando, listo cuando, terminado cuando, verificar,
      verificación, verificaciones, validar, validación, validaciones, comprobación, comprobar, cómo probar,
      cómo verificar, prueba, pruebas]
    needs: [depende, depende de, dependencia, dependencias, requiere, prerrequisito, prerrequisitos, prerequisitos,
      requisitos previos, bloqueado por, bloqueada por, después de, prerequisito, pre requisito, pre requisitos]
    blocks: [bloquea, bloquea a, desbloquea]
    files: [archivo, archivos, fichero, ficheros, ruta, rutas, ubicación, dónde]
    tags: [etiquetas, etiqueta]
    agents: [agentes, agente]
    status: [estado, estatus, progreso, avance]
    kind: [tipo, modo, responsable, paralelo, paralelizable, opcional]
    limit: [restricción, restricciones, límites, reglas, importante, cuidado, advertencia, convenciones, evitar,
      nunca, prohibido, prohibido tocar]
    deliverable: [entregable, entregables, resultado, resultados, salida]
    goal: [objetivo, objetivos, meta, propósito, resumen, visión general]
    note: [nota, notas, por qué, motivo, justificación, contexto, problema, causa, causa raíz, estado actual, riesgo,
      riesgos, mitigación, impacto, ejemplo, ejemplos, antes, beneficios, evidencia, leer primero, leer antes]
    ignore: [esfuerzo, estimación, tiempo, duración, prioridad, severidad, complejidad, referencias, referencia,
      fecha, rama, horas, campo, línea, líneas]
    id: [nº, n, núm, número, orden]
    title: [título, nombre]
    run: [ejecutar, comando, comandos, ejecuta]
    action: [acción, acciones, descripción, detalle, detalles, qué, qué hacer, trabajo, cambios, cambio,
      implementación, pasos, tareas, subtareas, alcance, solución, cómo, actividades, tarea, paso, incluye,
      trabajo esperado]
    cites: [requisitos, requisito]
  qualifiers: [el, la, los, las, de, del, a, "y", clave, principal, principales, afectados, modificados, nuevo,
    nuevos, automática, cierre, salida, verificable, verificables, reales, sugerido, estimado, estimada, técnico,
    técnicos, técnica, técnicas, generales, globales, concretas, finalización, propuesta, involucrados, código,
    actual, esperada, esperadas, mínima, mínimos, fase, final]
  trailing: [modificar, crear, tocar, realizar, revisar]
  sections:
    work: [pasos, tareas, fases, hitos, etapas, implementación, plan, hoja de ruta, trabajo, orden de trabajo,
      ejecución, pendientes, actividades, desglose, historias, cambios, listado, prioridad]
    order: [dependencias, orden, secuencia, paralel*, ruta crítica]
    context: [resumen, introducción, antecedentes, contexto, motivación, objetivo, objetivos, propósito, alcance,
      problema, problemas, actual, riesgo, riesgos, mitigaciones, preguntas, supuestos, requisitos, prerrequisitos,
      restricciones, criterio, criterios, aceptación, éxito, métricas, referencias, recursos, anexo, apéndice,
      glosario, índice, contenido, contenidos, notas, decisión, decisiones, alternativas, opciones, consideraciones,
      por qué, beneficios, principios, convenciones, reglas, cronograma, estimación, estado, historial, conclusión,
      futuro, futuras, estrategia, plan de pruebas, verificación, validación, análisis, diagnóstico, hallazgos,
      arquitectura, estructura, archivos, dependencias, ejemplo, ejemplos, flujo, impacto, fuera de alcance, visión,
      entregables]
    later: [futuro, futuras, futuros, más adelante, mejoras futuras, para más adelante, para después, para el futuro]
  status:
    done: [hecho, hecha, completado, completada, completo, completa, terminado, terminada, finalizado, finalizada,
      implementado, implementada, listo, lista, resuelto, resuelta, cerrado, cerrada, realizado, realizada, sí,
      hechos, hechas, completados, completadas, terminados, terminadas, finalizados, finalizadas]
    open: [pendiente, por hacer, planificado, listo para, lista para, sin empezar, sin iniciar, no iniciado,
      no iniciada, reabierto, reabierta, abierto, abierta]
    in-progress: [parcial, parcialmente, en curso, en progreso, en proceso, en desarrollo, iniciado, iniciada]
    review: [en revisión, pendiente de revisión, por revisar]
    blocked: [bloqueado, bloqueada, bloqueado por, bloqueada por, en espera]
    deferred: [aplazado, aplazada, pospuesto, pospuesta, diferido, diferida, postergado, postergada, en pausa,
      pausado]
    cancelled: [cancelado, cancelada, descartado, descartada, anulado, anulada, no se hará, no aplica, abandonado,
      obsoleto, omitido, omitida]
  marks:
    manual: [manual, manuales, manualmente, a mano, humano, humana]
    optional: [opcional, opcionales, opcionalmente, deseable, deseables, si da tiempo, si hay tiempo]
    parallel: [paralelo, paralelizable]
    barrier: [punto de control]
    person: [verificación humana, aprobación del usuario, visto bueno de, preguntar al usuario]
  particles:
    retired: [archivado, archivada, sustituido, sustituida, reemplazado, reemplazada, retirado, retirada]
    also: ["y", e, o, la, el]
    through: [a, al, hasta]
    measure: [minutos, hora, horas, día, días, semana, semanas, mes, meses, línea, líneas]
    none: [ninguna, ninguno, nada, sin dependencias, independiente]
    then: [luego]
    instead: [en su lugar]
    abbreviation: [ej, aprox, pág, núm]
    yes: [s, sí, verdadero]
    not: [sin]
    hedge: [casi, falta, faltan, salvo, excepto, pero, mañana, previsto]
    wholly: [ya, totalmente, todo, está, están]
    dated: [el, en, "y", hasta]
    link: [a, como, en]
  telling: [opcional, actual, pruebas, prueba, sugerido]
  external: [día, días, semana, semanas, cambio, punto]
  afterStep: [para, en, con, si, cuando, antes, primero, debe, deben, tiene, tienen, porque]
  byPerson: [por el usuario, por el cliente, por una persona, por el equipo, por el responsable,
    por parte del usuario, por parte del cliente]
  extras: [mejoras, extras]
  totals: [totales, suma, total general]
  planning:
    topic: [prioridad, esfuerzo, estimación, estimado, duración, complejidad, plazo, responsable, asignado]
    unit: [minuto, minutos, hora, horas, día, días, semana, semanas, mes, meses, punto, puntos]
    value: [alta, alto, media, medio, baja, bajo, crítica, urgente, riesgo, enero, febrero, marzo, abril, mayo, junio,
      julio, agosto, septiembre, octubre, noviembre, diciembre]
    filler: [de]
    setting: [caduc*, retención, conservar, borrar, eliminar, antigu*, espera, sesión, sesiones, cada]

words:
  uses:
    create: [crear, =crea, nuevo, añadir, agregar, generar, implementar, definir, escribir]
    change: [modificar, =modifiques, actualizar, editar, cambiar, renombrar, extender, ampliar, refactorizar,
      corregir, =corrige, tocar, =toques, ajustar, =modifica, =actualiza, =edita, =cambia]
    delete: [eliminar, borrar, quitar, suprimir]
    read: [seguir, =sigue, =ver, =véase, revisar, consultar, =mira, comparar, verificar, comprobar]
    cite: [leer, =lee, =ver, según, siguiendo, como en, igual que, basado en, basándose en, similar a, patrón de,
      definido en, descrito en, referencia, importar, usando]
    cited: [=dice, =indica, =describe, como referencia, como plantilla, como modelo, como guía, sin cambios,
      solo lectura, intacto, como está, como están, tal cual]
    avoid: [=excepto, =salvo, en lugar de, en vez de]
    with: [con, no olvides, no olvidar, no olvide, no te olvides]
  fillers: [el, la, los, las, un, una, unos, unas, todos, todas, nuevo, nueva, nuevos, nuevas, luego, primero,
    finalmente, también, se, debe, hay que]
  joins: ["y", e, o]
  places: [en, a, al, dentro de]
  prepositions: [de, del, para, con, desde, por, que, cuando, sobre, según, usando, mediante, entre, tras, como, si,
    contra, hacia]
  negations: ["no", sin, nunca, ni, evitar, jamás, ningún, ninguna, ninguno, nada, tampoco]
  verbs:
    refactor: [refactorizar, limpiar, deduplicar, dividir, separar, extraer, renombrar, mover, reorganizar,
      reestructurar, consolidar, simplificar, unificar, desacoplar, modularizar, organizar, centralizar, retirar,
      copiar, modernizar, deprecar]
    impl: [implementar, implementación, construir, corregir, corrección, arreglar, conectar, integrar, desarrollar,
      programar, soportar, manejar, gestionar, habilitar, deshabilitar, activar, exponer, registrar, renderizar,
      mostrar, ocultar, parsear, guardar, almacenar, persistir, cargar, enviar, devolver, usar, aplicar, instalar,
      inicializar, introducir, exportar, importar, inyectar, resolver, reparar, solucionar, impedir, permitir,
      optimizar, cachear, cifrar, encriptar, descifrar, sanear, sanitizar, proteger, restringir, limitar, reemplazar,
      sustituir, convertir, envolver, calcular, detectar, filtrar, traducir, desplegar, poblar, depurar, rechazar,
      adaptar, adaptación, reducir, rotar, portar, montar, cablear, endurecer, asegurar, mantener, invitar, firmar,
      pasar, abrir, cerrar, marcar, contar, notificar, desarrollo, parchear, validar, indexar, dibujar, listar,
      paginar, buscar, imprimir, formatear, agrupar, restaurar, recuperar, capturar, simular, avisar de, visualizar,
      quiero, necesito, me gustaría, =automatizar]
    make: [añadir, agregar, crear, creación, escribir, actualizar, actualización, configurar, configuración, generar,
      preparar, elaborar, finalizar, completar, ampliar, extender, mejorar, definir, definición, establecer, incluir,
      modificar, cambiar, editar, ajustar, insertar, publicar, hacer, aumentar, regenerar, incorporar, alinear, pulir,
      quiero, necesito, me gustaría]
    remove: [eliminar, eliminación, borrar, quitar, suprimir, remover, purgar]
    migration: [migrar, reescribir, portar, actualizar la versión, subir la versión, actualizar dependencias,
      actualizar las dependencias]
    design: [diseñar, elegir, escoger, evaluar, decidir, comparar, proponer, valorar, determinar]
    plan: [planificar, planear, desglosar, priorizar, estimar]
    test: [probar, testear, cubrir, reproducir]
    build: [compilar, empaquetar, dockerizar]
    docs: [documentar, describir, explicar, redactar, mencionar]
    lookup: [consultar, investigar, explorar, estudiar, averiguar, buscar documentación]
    review: [revisar, auditar, verificar, validar, comprobar, confirmar, inspeccionar, analizar, identificar,
      localizar, medir, inventariar]
    loop: [supervisar, vigilar]
    run: [ejecutar, correr, lanzar, realizar, iniciar]
    other: [reunir, hablar, discutir, celebrar, esperar, pensar, preguntar, avisar, leer, ver, reflexionar]
  objects:
    build: [integración continua, =compilación, error de compilación, errores de compilación, error de tipos,
      empaquetado, fallo de lint, entorno de desarrollo, flujo de ci]
    impl: [componente, botón, servicio, controlador, comando, pantalla, pestaña, vista, clase, función, método, ruta,
      modelo, campo, motor, adaptador, proveedor, cliente, servidor, formulario, cola, repositorio, gestor, generador,
      funcionalidad, herramienta, lógica, interfaz, módulo, página, sistema, librería, planificador]
    test: [prueba, pruebas, cobertura, testeo, pruebas de integración, extremo a extremo, suite de pruebas,
      casos de prueba, batería de pruebas]
    docs: [=documentación, guía, manual de usuario, léeme, registro de cambios, notas de versión, notas de la versión,
      mapa de código, =documento, comentarios, referencia de la api, manual de uso, =manual =de]
    design: [arquitectura, =diseño, =decisión, =evaluación, propuesta, viabilidad, =elección, especificación]
    plan: [=planificación, =desglose, hito, hoja de ruta, cronograma, =historias =de =usuario]
    lookup: [=investigación, =referencia, uso de la api, uso de api]
    review: [=revisión, =auditoría, =verificación, =validación, =comprobación, control de calidad,
      criterios de aceptación, =auditorías, =revisiones]
    refactor: [=refactorización, =limpieza, =extracción, =reorganización, =reestructuración, =simplificación,
      =consolidación, código muerto, deuda técnica, =división, =modularización, =separación, reorganización]
    migration: [=migración, =reescritura, actualización de versión, actualización de dependencias]
    loop: [bucle autónomo, autónomo, bucle de agentes, desatendido, bucle del agente autónomo]
  topics:
    security: [número de tarjeta, número de la tarjeta,
      cifrar, cifrado, descifrar, encript*, autentic*, autentific*, autoriz*, secreto, =seguridad, contraseña,
      credencial, inicio de sesión, iniciar sesión, control de acceso, inyección sql, vulnerabilidad, criptogr*,
      clave de api, clave privada, token de acceso, datos personales, datos sensibles, sanitiz*, sanear,
      validación de entrada, rgpd, fuerza bruta, =permisos, doble factor, dos factores, cierre de sesión,
      roles de usuario, suplantación, anonimiz*, denegación de servicio, cortafuegos, firma digital,
      protección de datos, modelo de amenazas, =login, cerrar sesión, registro de usuarios, segundo factor,
      verificación en dos pasos, token de sesión, token de refresco, clave secreta, clave pública, clave de acceso,
      rotación de claves, certificado ssl, inyección de código, inyección de comandos, escalada de privilegios,
      mínimo privilegio, =privilegios, ruta protegida, rutas protegidas, restringir el acceso, restringir acceso,
      información sensible, información personal, datos confidenciales, seudonimiz*, hashear, securiz*, atacante,
      malicioso, superficie de ataque, lopd, bloqueo de cuenta, recuperación de cuenta, verificar la firma,
      verificación de firma, escapar html, prueba de penetración, =bastionado]
    db: [base de datos, bases de datos, bd, bbdd, clave foránea, clave primaria, migración de datos,
      migración de esquema, índice único, =índice =en, =índice =sobre]
  hints:
    loop: [=bucle]
    review: [final, hallazgo]
    plan: [alcance, prioridad, seguimiento]
    design: [opción, alternativa, enfoque]
    docs: [sección, ejemplo, informe]
    test: [escenario, regresión, caso límite]
    migration: [compatibilidad, versión, versiones]
    impl: [aplicación, error, fallo, capa, infraestructura, integración, soporte, manejo, datos, estado, evento,
      mensaje, archivo, entrada, búsqueda, caché, rendimiento, optimización, núcleo, estilo, navegación, notificación,
      esqueleto, estructura, proyecto, usuario, almacenamiento, gestión, despliegue, código, plantilla, registro,
      contexto, generación, =datos, =filas, =registros]
    security: [permiso, rol, roles, sesión, sensible, privacidad, firma, certificado, ataque, revocar, endurecer,
      límite de peticiones, proteger, acceso, consentimiento, confidencial, enmascarar, escapar, lista blanca,
      lista negra, fuga, abuso, amenaza, integridad, administrador, caducidad, restringir, endurecimiento]
    db: [esquema, =migración, =migraciones, índice, tabla, columna, =consulta, =consultas, transacción, persistencia,
      entidad, =datos, =filas, =registros, modelo de datos]
    build: [dependencia, lanzamiento, publicación, contenedor, imagen, despliegue, paquete, entorno, instalar,
      desplegar, configurar]
    refactor: [sin uso, sin usar, no usado, obsoleto, duplicado, antiguo, heredado, muerto, redundante, compartido,
      reemplazar, estructura, arquitectura]
  neutral: [=autor, =autores, =autora, =autoría, =documentos, sistema de diseño, esquema json, esquema zod,
    bucle de eventos, bucle principal, tabla de contenidos, =puerto, =portal, =portada, inyección de dependencias,
    =cifra, =cifras, =plano, =como, =medio, =media, =estudio, =limite, =usuario, copia de seguridad,
    copias de seguridad, prueba de concepto, red de seguridad, margen de seguridad, seguridad de tipos]
  risks:
    authentication: [autentic*, autoriz*, inicio de sesión, iniciar sesión, contraseña, control de acceso,
      token de acceso]
    payments: [=pago, =pagos, cobro, facturación, reembolso, tarjeta de crédito]
    schema: [esquema, =migración, =migraciones, tabla, columna, índice, clave foránea, migración de esquema,
      índice único]
    production: [=producción]
    destructive: [irreversible, destructivo, destruir, purgar, borrado definitivo]
    data: [datos, tabla, columna, base de datos, registros, cuenta, usuarios]
    harmless: [código de producción, listo para producción]
  cues:
    alternatives: [una de, uno de, elige una, elige uno, elegir una, elegir uno, elegir entre, =opciones, =alternativas]
    meta: [este documento, este archivo]
    passing: [=pasa, =pasan, =pasando]
    check: [verificar, comprobar, confirmar, validar que, asegurar que, asegurarse de, comprueba, asegúrate de]
    outcome: [debe pasar, deben pasar, en verde, sin regresiones, debe devolver, debe mostrar, hecho cuando,
      listo cuando]
    failing: [fallar, falla, rojo, fallen, fallan]
    prohibit: [nunca, jamás, no debe, no se debe, no tocar, no toques, no modificar, no cambiar, no usar, no eliminar,
      no añadir, no romper, sin cambiar, sin modificar, sin romper, prohibido, no se puede, bajo ningún concepto,
      no hay que, no empezar, no empieces, no comenzar, no iniciar]
    exclude: [fuera de alcance, fuera del alcance, queda fuera, no forma parte de]
    needs: [depende de, depende del, dependen de, requiere, necesita, bloqueado por]
    precedes: [antes de, antes del, antes que, bloquea, desbloquea]
    others: [cualquier otra, cualquier otro, todo lo demás, las demás, los demás, el resto, del resto]
    parallel: [paralelo, independiente, cualquier orden, a la vez]
    everything: [todas las anteriores, todos los anteriores, todo lo anterior, tareas anteriores, pasos anteriores,
      fases anteriores, todos los tickets, todos los pasos, todas las tareas, todas las fases, todo lo demás]
    previous: [=paso =anterior, =tarea =anterior, =fase =anterior, =de =la =anterior, =del =anterior]
    pointer: [siguiente, a continuación, así, por ejemplo, =estos, =estas]
    commit: [hacer commit, haz commit, commitear, confirmar los cambios]
    rerun: [ejecutar los tests, ejecutar las pruebas, ejecutar el test, ejecutar la prueba, correr los tests]
    testFirst: [escribir el test que falla, escribir la prueba que falla]
    routine: [implementación mínima]
    keep: [mantener, mantén, conservar, preservar, como máximo, =deja, =dejar]
    condition: [=si, =cuando, una vez, hasta que, después de, antes de, =tras, siempre que, en caso de, mientras,
      opcional, opcionalmente, =sin, en lugar de, en vez de, sin eso, sin esto, sin ello, sin ella]
    proviso: [pero, =solo, solamente, únicamente, =salvo, =excepto, a menos que, sin embargo, siempre que,
      siempre y cuando, con la condición, hazlo solo, =excepción]
    backward: [luego, entonces, si no, también, esto, eso, =este, =esta, =estos, =estas, ambos, de lo contrario,
      en ese caso, =después, sin eso, sin esto, sin ello, sin ella]
    today: [actualmente, hoy, ahora mismo, =ya]
    must: [=debe, =deben, =deberá, =debería, tiene que]
    each: [cada tarea, cada paso, cada fase, cada cambio]
    choice: [o, quizá, podría]
    success: [=pasa, =pasan, verde]
    action: [desplegar, despliega, publicar, subir, borrar, eliminar, instalar, aplicar, reiniciar]
    includes: [incluir, =incluye, implementar, cubrir]
    move: [abrir, navegar, ir a, hacer clic, pulsar, iniciar, arrancar, crear, ejecutar, seleccionar, enviar,
      recargar]
    after: [después de, después del, tras, una vez]
    until: [hasta, hasta que]
    waits: [no empezar, no empieces, no comenzar, no iniciar, no puede empezar, esperar]
    may: [=puede, =pueden]
    reminder: [no olvides, no olvidar, no olvide, no te olvides]
    prevent: [evitar]
    neededByAll: [todo lo demás depende de, bloquea todo lo demás]
