-- Prints a claim's data, and includes built-in templates by name.
return html [[
<samp>claim {{id}}|{{kind}}|{{label}}|{{number}}|{{title}}|{{href}}|{{permalink}}|{{page.url}}|{{line}}|{{status}}|
{{group}}|{{#if needs_evidence}}needs{{/if}}|{{#if is_backed}}backed{{/if}}|{{#if is_whole_page}}whole{{/if}}|
{{check_count}}|{{bounded_count}}|{{cases}}|{{#each rests_on}}{{id}}{{/each}}|{{#each uses}}{{id}},{{/each}}|
{{#each used_by}}{{id}},{{/each}}|{{#each refutes}}{{id}}{{/each}}|{{#each refuted_by}}{{id}}{{/each}}|
{{previous.id}}|{{next.id}}|{{#each citations}}{{entry.key}} {{entry.label}} {{entry.year}} {{text}}{{/each}}|
{{lean.name}}|{{manuscript.file}} {{manuscript.first_line}} {{manuscript.last_line}}</samp>
{{> status}}{{> claim_list uses}}{{> claim_links used_by}}
]]
