-- Stands at a page's old address. The script keeps the #anchor, which a refresh would lose.
return html [[
<!doctype html>
<html lang="{{site.lang}}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width,initial-scale=1">
  <title>Moved: {{#with claim}}{{label}} {{number}}{{else}}{{page.title}}{{/with}}</title>
  <link rel="icon" href="{{site.assets}}/icon.svg">
  {{#if canonical}}<link rel="canonical" href="{{canonical}}">{{/if}}
  <script data-to="{{href}}">location.replace(document.currentScript.dataset.to + location.hash)</script>
  <meta http-equiv="refresh" content="0; url={{href}}">
</head>
<body><main><h1>This page has moved</h1>
<p>It is now <a href="{{href}}">{{#with claim}}{{label}} {{number}}{{else}}{{page.title}}{{/with}}</a>.</p>
</main></body>
</html>
]]
