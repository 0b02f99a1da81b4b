// Compares two OpenAPI documents by what they say, however they share it out among components.

const methods = ["get", "put", "post", "patch", "delete"];

/**
 * `offers` are statements that must stay true. `demands` maps a place to what a request needs
 * there: a list of names for each form that it may take.
 */
function statementsOf(document) {
  const offers = new Set();
  const demands = new Map();
  const demand = (where, names) => demands.set(where, [...(demands.get(where) ?? []), names]);

  function resolve(node) {
    if (!node.$ref) return node;
    const [, ...steps] = node.$ref.split("/");
    return resolve(steps.reduce((at, step) => at[step], document));
  }

  function readSchema(node, where, isRequest, outer = []) {
    const schema = resolve(node);
    if (outer.includes(schema)) return;
    const read = (inner, place) => readSchema(inner, place, isRequest, [...outer, schema]);
    offers.add(`${where} exists`);
    for (const type of [schema.type ?? []].flat()) offers.add(`${where} may be of type ${type}`);
    for (const value of schema.enum ?? ("const" in schema ? [schema.const] : [])) {
      offers.add(`${where} may be ${JSON.stringify(value)}`);
    }
    const required = schema.required ?? [];
    if (isRequest && schema.properties) demand(where, required);
    if (!isRequest) for (const name of required) offers.add(`${where}.${name} is always there`);
    for (const [name, inner] of Object.entries(schema.properties ?? {})) {
      read(inner, `${where}.${name}`);
    }
    if (schema.items) read(schema.items, `${where}[]`);
    if (schema.additionalProperties instanceof Object) {
      read(schema.additionalProperties, `${where}.*`);
    }
    for (const key of ["oneOf", "anyOf", "allOf"]) schema[key]?.forEach((one) => read(one, where));
  }

  function readMessage(node, where, isRequest) {
    const { content = {}, headers = {} } = resolve(node);
    offers.add(`${where} exists`);
    for (const name of Object.keys(headers)) offers.add(`${where} has the header ${name}`);
    for (const [type, { schema = {} }] of Object.entries(content)) {
      readSchema(schema, `${where} ${type}`, isRequest);
    }
  }

  function readOperation({ parameters = [], requestBody, responses, ...rest }, shared, where) {
    offers.add(`${where} is for ${rest["x-audience"]}`);
    const needs = requestBody && resolve(requestBody).required ? ["a body"] : [];
    for (const parameter of [...shared, ...parameters].map(resolve)) {
      readSchema(parameter.schema, `${where} ${parameter.in} ${parameter.name}`, true);
      if (parameter.required) needs.push(parameter.name);
    }
    demand(where, needs);
    if (requestBody) readMessage(requestBody, `${where} body`, true);
    for (const [status, reply] of Object.entries(responses)) {
      readMessage(reply, `${where} ${status}`, false);
    }
  }

  for (const [path, item] of Object.entries(document.paths)) {
    for (const method of methods.filter((name) => name in item)) {
      readOperation(item[method], item.parameters ?? [], `${method.toUpperCase()} ${path}`);
    }
  }
  return { offers, demands };
}

/** What a client that was written for `released` would find changed in `current`. */
export function breaches(released, current) {
  const [before, now] = [released, current].map(statementsOf);
  const lost = [...before.offers].filter((offer) => !now.offers.has(offer));
  const added = [...before.demands].flatMap(([where, forms]) =>
    forms.flatMap((names) => {
      const lacking = (now.demands.get(where) ?? [[]]).map((form) =>
        form.filter((name) => !names.includes(name)),
      );
      return lacking.some((some) => some.length === 0) ? [] : `${where} now needs ${lacking[0]}`;
    }),
  );
  return [...lost.map((offer) => `no longer: ${offer}`), ...added];
}
