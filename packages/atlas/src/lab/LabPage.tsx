import type { ReactNode } from "react"
import { Page, Tabs, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"

export const LabPage = (props: { readonly title: string; readonly about: string; readonly children: ReactNode }) => {
  const t = useTexts(texts)
  return (
    <Page title={props.title} description={props.about} eyebrow={t.lab}>
      <Tabs
        label={t.tools}
        pages={{
          "/lab": t.bench.title,
          "/lab/molar-mass": t.mass.title,
          "/lab/balance": t.balance.title,
          "/lab/stoichiometry": t.amounts.tab,
        }}
      />
      {props.children}
    </Page>
  )
}
