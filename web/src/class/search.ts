/** Without case or accents, so that "zoe" finds "Zoë". */
export function plain(words: string) {
  return words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ł", "l").trim();
}
