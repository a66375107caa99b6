import type { ComponentProps } from "react"
import { Page, Tabs, useTexts } from "../ui/index.ts"
import { texts } from "./texts.ts"
import "./learn.css"

export const LearnPage = ({ children, ...page }: ComponentProps<typeof Page>) => {
  const t = useTexts(texts)
  return (
    <Page {...page} eyebrow={t.learn}>
      <Tabs
        label={t.sections}
        pages={{
          "/learn": t.routes,
          "/learn/games": t.games,
          "/learn/glossary": t.glossary,
          "/learn/notebook": t.notebook,
        }}
      />
      {children}
    </Page>
  )
}
