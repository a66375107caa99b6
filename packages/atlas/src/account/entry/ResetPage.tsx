import { useState } from "react"
import { Link, useNavigate } from "react-router"
import { Button, Form, Page, useTexts } from "../../ui/index.ts"
import { EmailInput, NewPasswordInput } from "../fields.tsx"
import { changeSession, signIn } from "../session.ts"
import { texts } from "./texts.ts"
import { useLinkToken } from "./useLinkToken.ts"
import "../account.css"

/** Asks for a link, or with a link's token for the new password. */
export default function ResetPage() {
  const [t, token, navigate] = [useTexts(texts), useLinkToken(), useNavigate()]
  const [givenUp, giveUp] = useState<string>()
  const hasLink = token !== undefined && token !== givenUp
  return (
    <Page title={t.reset} description={hasLink ? t.chooseAbout : t.resetAbout} width="text">
      <div className="card account-entry">
        {hasLink ? (
          <Form
            key={token}
            label={t.savePassword}
            aside={
              <Button variant="quiet" onClick={() => giveUp(token)}>
                {t.askAgain}
              </Button>
            }
            onSubmit={async (field) => {
              await signIn(({ auth }) => auth.resetPassword({ token, password: field("newPassword") }))
              await navigate("/account", { replace: true })
            }}
          >
            <NewPasswordInput label={t.newPassword} />
          </Form>
        ) : (
          <Form
            label={t.sendLink}
            done={t.linkSent}
            aside={<Link to="/account/sign-in">{t.signIn}</Link>}
            onSubmit={(field) => changeSession(({ auth }) => auth.requestPasswordReset({ email: field("email") }))}
          >
            <EmailInput label={t.email} />
          </Form>
        )}
      </div>
    </Page>
  )
}
