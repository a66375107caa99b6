import { elementBySymbol } from "../catalogue/elements.ts"
import { useLanguage } from "../ui/index.ts"
import "./trade.css"

export const useElementName = () => {
  const language = useLanguage()
  return (symbol: string) => elementBySymbol.get(symbol)?.names[language] ?? symbol
}

/** The symbol on its category's colour, and the name. */
export const ElementName = ({ symbol }: { readonly symbol: string }) => (
  <span className="trade-element">
    <span className="trade-symbol" style={{ background: `var(--category-${elementBySymbol.get(symbol)?.category})` }}>
      {symbol}
    </span>{" "}
    <span>{useElementName()(symbol)}</span>
  </span>
)
