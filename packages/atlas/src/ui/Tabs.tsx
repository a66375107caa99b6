import { NavLink } from "react-router"

/** The sibling pages of an area. */
export const Tabs = (props: { readonly label: string; readonly pages: Readonly<Record<string, string>> }) => (
  <nav className="tabs" aria-label={props.label}>
    {Object.entries(props.pages).map(([to, title]) => (
      <NavLink key={to} to={to} end preventScrollReset>
        {title}
      </NavLink>
    ))}
  </nav>
)
