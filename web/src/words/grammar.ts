// How a language writes numbers, dates, lists and plurals.

/** `rest` is the plural form that serves where a language's words have none of their own. */
export function grammarOf<Form extends Intl.LDMLPluralRule>(locale: string, rest: Form) {
  // Each is made when it is first wanted, since only one language is in use.
  let [numbers, plurals]: [Intl.NumberFormat?, Intl.PluralRules?] = [];
  const number = (count: number) => {
    numbers ??= new Intl.NumberFormat(locale);
    return numbers.format(count);
  };
  return {
    locale,
    number,
    date: (time: number) =>
      new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    /** The form that suits the count, which takes the place of `#`. */
    plural(count: number, forms: Record<Form, string>) {
      plurals ??= new Intl.PluralRules(locale);
      const form = forms[plurals.select(count) as Form] ?? forms[rest];
      return form.replace("#", number(count));
    },
  };
}

/** Keeps a name or a quotation in its own direction, and out of that of the words around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
