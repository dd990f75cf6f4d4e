// Finds what a script or a style sheet uses that one of the oldest supported browsers lacks, by MDN's tables.

import { createRequire } from "node:module";
import postcss from "postcss";
import ts from "typescript";

/** As `docs/table.md` names them. */
export const OLDEST = { safari: "15.6", safari_ios: "15.6", chrome: "108", chrome_android: "108", firefox: "121" };

/** A browser that lacks these shows the page as well without them. */
const HARMLESS = ["scrollbar-width", "scrollbar-color", "-webkit-touch-callout", "cursor", "imageSmoothingQuality"];

/** A tree of features, in which each has its support under `__compat`. @typedef {Record<string, any>} Feature */
/** @type {Feature} */
const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} one @param {string} other */
const isLater = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true }) > 0;

/** The browsers that lack a feature. @param {Feature | undefined} feature @param {string[]} [prefixes] that are given too */
function lacking(feature, prefixes = []) {
  if (!feature?.__compat) return [];
  return Object.entries(OLDEST).flatMap(([browser, version]) => {
    /** @param {Feature} since */
    const holds = ({ version_added: added, version_removed: removed, prefix, flags, alternative_name: alias }) =>
      added &&
      added !== "preview" &&
      !isLater(added, version) &&
      (!removed || isLater(removed, version)) &&
      (!prefix || prefixes.includes(prefix)) &&
      !flags &&
      !alias;
    return [feature.__compat.support[browser]].flat().some(holds) ? [] : [browser];
  });
}

/** @param {string} place @param {string} name @param {string[]} browsers */
const fault = (place, name, browsers) =>
  browsers.length ? [`${place}: ${name} is not in ${browsers.join(", ")}`] : [];

/** Globals and members, known by their types. ESLint holds the syntax to its year. @param {string[]} files */
export function scriptFaults(files) {
  const program = ts.createProgram(files, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [], strict: true });
  const checker = program.getTypeChecker();
  /** @param {ts.Node} node */
  const builtInDeclarations = (node) =>
    (checker.getSymbolAtLocation(node)?.declarations ?? []).filter((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  /** A type's name, and those of what it extends. @param {ts.Type} type @returns {string[]} */
  const lineage = (type) =>
    type.isUnion()
      ? type.types.flatMap(lineage)
      : [checker.getApparentType(type).getSymbol()?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(lineage)];

  /** @param {ts.Identifier} name @returns {Feature | undefined} */
  const featureOf = (name) => {
    if (HARMLESS.includes(name.text) || !builtInDeclarations(name).length) return undefined;
    const { api, javascript } = tables;
    const [{ parent, text }, { builtins }] = [name, javascript];
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== name)
      return builtins[text] ?? api[text] ?? api.Window[text];
    const owners = [parent.expression.getText(), ...lineage(checker.getTypeAtLocation(parent.expression))];
    const declaring = builtInDeclarations(name).map((member) =>
      ts.getNameOfDeclaration(/** @type {any} */ (member.parent)),
    );
    const known = [...owners, ...declaring.map((owner) => owner?.getText() ?? "")]
      .map((owner) => owner.replace(/^Readonly/, ""))
      .map((owner) => builtins[owner] ?? builtins.Intl[owner] ?? api[owner]);
    return known.map((owner) => owner?.[text] ?? owner?.[`${text}_static`]).find((feature) => feature?.__compat);
  };

  /** @type {string[]} */
  const faults = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    const file = node.getSourceFile();
    const place = () => `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (ts.isIdentifier(node)) faults.push(...fault(place(), node.text, lacking(featureOf(node))));
    const { regular_expressions: patterns, classes } = tables.javascript;
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text))
      faults.push(...fault(place(), "lookbehind", lacking(patterns.lookbehind_assertion)));
    if (ts.isClassStaticBlockDeclaration(node))
      faults.push(...fault(place(), "a static block", lacking(classes.static.initialization_blocks)));
    ts.forEachChild(node, visit);
  };
  files.flatMap((file) => program.getSourceFile(file) ?? []).forEach(visit);
  return faults;
}

/** Of units and words that the tables do not list under their own names. @type {[RegExp, Feature][]} */
const VALUES = [
  [/\dcq(w|h|i|b|min|max)\b/, tables.css.types.length.container_query_length_units],
  [/\ddv[wh]\b/, tables.css.types.length.viewport_percentage_units_dynamic],
  [/\dr?lh\b/, tables.css.types.length.lh],
];

/** @param {string} file @param {string} text */
export function styleFaults(file, text) {
  const { properties, selectors, types, "at-rules": atRules } = tables.css;
  /** @type {string[]} */
  const faults = [];
  postcss.parse(text).walk((node) => {
    /** @param {string} name @param {Feature | undefined} feature @param {string[]} [prefixes] */
    const check = (name, feature, prefixes) =>
      faults.push(...fault(`${file}:${node.source?.start?.line}`, name, lacking(feature, prefixes)));
    if (node.type === "atrule") {
      check(`@${node.name}`, atRules[node.name]);
      if (node.name === "media" && /[<>]/.test(node.params)) check("a range", atRules.media.range_syntax);
    } else if (node.type === "rule") {
      if (node.parent?.type === "rule") check("nesting", selectors.nesting);
      for (const [pseudo, name] of node.selector.matchAll(/::?([\w-]+)/g)) check(pseudo, selectors[name]);
    } else if (node.type === "decl" && !HARMLESS.includes(node.prop)) {
      const hasTwin = node.parent?.some((other) => other.type === "decl" && other.prop === `-webkit-${node.prop}`);
      const prefixes = hasTwin ? ["-webkit-"] : [];
      check(node.prop, properties[node.prop], prefixes);
      for (const [, word, call] of node.value.matchAll(/(?<![\w#-])([a-z][\w-]*)(\()?/g)) {
        const asFunction = types[word] ?? types.color[word] ?? types.gradient[word];
        check(word, call ? asFunction : properties[node.prop]?.[word], prefixes);
      }
      for (const [pattern, feature] of VALUES) if (pattern.test(node.value)) check(node.value, feature);
    }
  });
  return faults;
}
