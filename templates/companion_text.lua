-- What a companion page says, on the page of the claim that it explains. Its data is a claim article.
return html [[{{statement}}{{explanation}}]]
