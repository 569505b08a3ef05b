# Portuguese.
stemmer: portuguese
derived: [dor, mento, dade]
endings: { adverb: [mente] }
head: first
common: [o, os, as, de, do, da, dos, das, e, em, para, com, que, por, um, uma, "no", na, não, ao, se, deve, como, cada,
  sem, quando, mais, novo, nova, são, pelo, pela]

labels:
  columns:
    status: [status, situação]
    task: [tarefa]
    note: [observações]
  scenario:
    when: [quando]
    then: [então]
  nouns:
    phase: [fase, fases, etapa, etapas, marco, parte, semana, dia, onda, bloco, épico]
    task: [tarefa, tarefas, subtarefa, história, atividade]
    step: [passo, passos]
    other: [risco, opção, nível, pergunta, decisão, cenário, exemplo, critério, teste, critérios, princípios, exemplos,
      riscos]
  fields:
    outOfScope: [fora de escopo, fora do escopo, fora do âmbito, não inclui, não objetivos, não fazer]
    expected: [resultado esperado, saída esperada]
    acceptance: [aceitação, aceite, critério, critérios, sucesso, definição de pronto, pronto quando, verificação,
      validação, como testar, testes]
    needs: [depende de, dependência, dependências, requer, pré requisito, pré requisitos]
    files: [arquivo, arquivos, ficheiro, ficheiros]
    status: [situação, progresso]
    limit: [restrição, restrições, regras, atenção]
    deliverable: [entregável, entregáveis, entregas, saída]
    goal: [resumo, visão geral]
    note: [observação, observações, risco, riscos, exemplo, justificativa]
    ignore: [esforço, estimativa, tempo, duração, prioridade, complexidade, referências]
    title: [nome]
    action: [ação, ações, descrição, detalhes, o que fazer, mudanças, alterações, implementação, passos, tarefas,
      escopo, solução, atividades, tarefa]
  qualifiers: [o, os, do, da, e, afetados, alterados, principais, conclusão, pronto]
  trailing: [criar, alterar]
  sections:
    work: [passos, tarefas, fases, etapas, implementação, plano, execução, roteiro]
    order: [ordem, sequência]
    context: [resumo, visão geral, introdução, motivação, escopo, atual, risco, riscos, perguntas, premissas,
      restrições, critérios, sucesso, referências, observações, decisões, considerações, benefícios, estimativa,
      estimativas, conclusão, estratégia, análise, arquitetura, estrutura, arquivos, exemplo, fluxo, verificação,
      princípios, exemplos]
    later: [futuro]
  status:
    done: [feito, feita, concluído, concluída, pronto, pronta, entregue, resolvido, concluídos, concluídas]
    open: [pendente, a fazer, pronto para, pronta para]
    in-progress: [em andamento, em progresso]
    review: [em revisão]
    blocked: [bloqueado, bloqueada]
    deferred: [adiado, adiada]
    cancelled: [cancelado, cancelada]
  particles:
    retired: [arquivado, substituído]
    yes: [verdadeiro, sim]
    through: [até]
    measure: [linhas]
    none: [nenhuma, nenhum]
    not: [não]
    hedge: [quase, falta]
    also: [ou]
  afterStep: [em, com, deve, devem, primeiro]
  byPerson: [pelo usuário, pelo utilizador, pelo cliente, pela equipe, por uma pessoa]
  extras: [melhorias]
  totals: [soma, totais, total geral]
  planning:
    topic: [prioridade, esforço, estimativa, duração, prazo, responsável]
    unit: [pontos]
    value: [baixa]
    setting: [retenção, sessão, apagar]
  marks:
    manual: [manuais, à mão]
    optional: [opcionais]

words:
  uses:
    create: [criar, novo, adicionar]
    change: [alterar, modificar, atualizar, editar]
    delete: [remover, excluir, apagar]
    cite: [=ver, =veja, conforme, seguir, =siga, ler, referência]
  fillers: [o, os, as, um, uma, todos, todas, novo, nova]
  joins: [e, ou]
  places: [em, "no", na, nos, nas, ao, à]
  prepositions: [de, do, da, dos, das, para, com, por, que, quando, sobre, usando, como, se]
  negations: [não, sem, nunca, evitar]
  verbs:
    make: [adicionar, criar, criação, escrever, atualizar, atualização, configurar, gerar, preparar, finalizar,
      completar, expandir, melhorar, definir, incluir, modificar, alterar, ajustar, publicar, fazer, quero, eu quero,
      gostaria de]
    impl: [implementar, implementação, construir, corrigir, correção, consertar, conectar, integrar, desenvolver,
      tratar, habilitar, expor, registrar, exibir, mostrar, salvar, persistir, carregar, enviar, retornar, usar,
      aplicar, instalar, inicializar, exportar, importar, resolver, permitir, otimizar, criptografar, proteger,
      substituir, converter, calcular, adaptar, garantir, validar, quero, eu quero, gostaria de]
    refactor: [refatorar, limpar, dividir, separar, extrair, renomear, mover, reorganizar, consolidar, simplificar,
      unificar, centralizar]
    remove: [remover, excluir, apagar, eliminar, deletar]
    migration: [migrar, reescrever, portar]
    design: [projetar, desenhar, escolher, avaliar, decidir, comparar]
    plan: [planejar, planear, priorizar, estimar]
    test: [testar]
    build: [compilar, empacotar]
    docs: [documentar, descrever, explicar]
    lookup: [pesquisar, investigar, consultar, estudar]
    review: [revisar, rever, auditar, verificar, validar, conferir, confirmar, analisar]
    run: [executar, rodar, realizar]
  objects:
    impl: [componente, botão, serviço, comando, tela, classe, função, método, rota, modelo, campo, cliente, servidor,
      formulário, módulo, página, sistema, ferramenta]
    test: [teste, testes, cobertura]
    docs: [=documentação, guia, notas de versão]
    build: [integração contínua, =compilação, empacotamento]
    design: [arquitetura, =decisão, =avaliação]
    plan: [=planejamento, plano, cronograma]
    lookup: [=pesquisa]
    review: [=revisão, =auditoria, =verificação, =validação]
    refactor: [=refatoração, =limpeza]
    migration: [=migração, =reescrita]
    loop: [loop autônomo, autônomo]
  topics:
    security: [criptogr*, autentic*, autoriz*, segredo, =segurança, senha, credencial, credenciais, controle de acesso,
      vulnerabilidade, dados pessoais, lgpd, sanitiz*, cifrar, cifragem, descriptograf*, encript*, =permissões,
      chave de api, chave privada, chave secreta, token de acesso, dados sensíveis, injeção de sql, força bruta,
      dois fatores, validação de entrada, anonimiz*, assinatura digital, rota protegida, rotas protegidas,
      =privilégios, proteção de dados, modelo de ameaças, atacante, malicioso, iniciar sessão, palavra passe, rgpd]
    db: [banco de dados, base de dados, chave estrangeira, migração de dados]
  hints:
    build: [dependências, ambiente, implantação, publicação]
    impl: [erro, camada, infraestrutura, integração, suporte, dados, arquivo, busca, desempenho, estrutura, projeto,
      usuário, código, =dados, =registros]
    security: [permissão, permissões, sessão, sensível, privacidade, assinatura, acesso, papel, papéis, certificado,
      ataque, revogar, proteger, mascarar, consentimento, vazamento, integridade]
    db: [esquema, =migração, =migrações, índice, tabela, coluna, =consulta, banco, persistência, =dados, =registros,
      modelo de dados]
    refactor: [não usado, obsoleto, duplicado, antigo, legado, substituir, arquitetura]
  neutral: [=autor, =autores, =documentos, =porta, =portal, cópia de segurança, rede de segurança]
  risks:
    authentication: [autentic*, autoriz*, senha]
    payments: [pagamento, cobrança, reembolso]
    schema: [esquema, =migração, tabela, coluna]
    production: [=produção]
    destructive: [irreversível, destrutivo]
    data: [dados, tabela, coluna]
  cues:
    alternatives: [uma das, um dos, escolha uma, escolher uma, =opções, =alternativas]
    meta: [este documento]
    check: [verificar, confirmar, conferir, garantir que, validar que]
    outcome: [deve passar, devem passar, =passam, =passando, deve retornar]
    failing: [falhar, falha]
    prohibit: [nunca, não deve, não alterar, não modificar, não usar, evitar, sem alterar, sem quebrar]
    exclude: [fora de escopo, fora do escopo]
    needs: [depende de, depende da, depende do, requer, após, depois de, depois da, depois do]
    precedes: [antes de, antes da, antes do, bloqueia]
    others: [qualquer outra, qualquer outro, as demais, os demais, das demais]
    parallel: [paralelo, independente]
    pointer: [seguinte, abaixo, a seguir]
    commit: [fazer commit, commitar]
    rerun: [rodar os testes]
    keep: [manter]
    condition: [=se, quando, depois de, antes de, após, até, caso, opcional]
    proviso: [=mas, apenas, somente, =só, exceto, a menos que]
    must: [=deve, =devem]
