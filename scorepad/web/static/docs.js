const reference = document.getElementById("reference");

window.SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.document,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  // Its badge would call a validator on the internet.
  validatorUrl: null,
});
