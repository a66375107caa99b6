// Asks four questions of the elements and the compounds: npm run example -- chemistry
import { listCompounds, listElements } from "@elementapi/chemistry"

// #region queries
const answers = [
  listElements({ where: { category: ["halogen", "noble-gas"], block: "p" }, sort: "-electronegativity,name" }),
  listElements({ ranges: { meltingPointK: { min: 300, max: 400 } } }),
  listCompounds({ q: "sülfat", contains: ["Cu"] }),
  listCompounds({ only: ["C", "H"], sort: "boilingPointK" }),
]
// #endregion queries

for (const answer of answers) {
  if (!answer.ok) throw new Error(answer.error.message.en)
  console.log(answer.value.map(({ names }) => names.en).join(", "))
}
