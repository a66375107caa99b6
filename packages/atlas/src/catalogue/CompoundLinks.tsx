import type { Compound } from "@elementapi/chemistry/compounds"
import { Link } from "react-router"
import { Formula, useLanguage } from "../ui/index.ts"
import { compoundAddress } from "./addresses.ts"
import "./catalogue.css"

export const CompoundLinks = ({ compounds }: { readonly compounds: ReadonlyArray<Compound> }) => {
  const language = useLanguage()
  return (
    <ul className="entries">
      {compounds.map(({ slug, names, formula }) => (
        <li key={slug}>
          <Link to={compoundAddress(slug)}>
            {names[language]} <Formula>{formula}</Formula>
          </Link>
        </li>
      ))}
    </ul>
  )
}
