-- The count and the range of a check that went through cases.
return html [[on {{counted_cases}}{{#if range}}: <code>{{range}}</code>{{/if}}]]
