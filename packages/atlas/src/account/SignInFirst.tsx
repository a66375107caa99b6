import type { Account } from "@elementapi/client"
import { Fragment, type ReactNode } from "react"
import { Link, useLocation } from "react-router"
import { Failure, Form, Loading, useTexts } from "../ui/index.ts"
import { texts } from "./entry/texts.ts"
import { EmailInput, PasswordInput } from "./fields.tsx"
import { refreshSession, signIn, signInAddress, useSession } from "./session.ts"
import "./account.css"

/** `next` is where a new account is led. Default: this page. */
export const SignInForm = ({ next, onDone }: { readonly next?: string; readonly onDone?: () => void }) => {
  const [t, { pathname, search }] = [useTexts(texts), useLocation()]
  return (
    <div className="card stack account-entry">
      <Form
        label={t.signIn}
        words={{ INVALID_CREDENTIALS: t.wrongLogin }}
        aside={<Link to="/account/reset">{t.forgot}</Link>}
        onSubmit={(field) =>
          signIn((client) => client.auth.login({ email: field("email"), password: field("password") })).then(onDone)
        }
      >
        <EmailInput label={t.email} />
        <PasswordInput label={t.password} />
      </Form>
      <p className="account-other">
        {t.noAccount} <Link to={signInAddress(next ?? pathname + search, "sign-up")}>{t.signUp}</Link>
      </p>
    </div>
  )
}

/** Shows the sign-in form until there is a session. Its content starts afresh when the account changes. */
export const SignInFirst = ({ children }: { readonly children: (account: Account) => ReactNode }) => {
  const [t, session] = [useTexts(texts), useSession()]
  if (session.status === "signedIn") return <Fragment key={session.account.id}>{children(session.account)}</Fragment>
  if (session.status === "failed") return <Failure error={session.error} onRetry={() => void refreshSession()} />
  if (session.status === "loading") return <Loading />
  return (
    <div className="stack">
      <h2>{t.signInFirst}</h2>
      <SignInForm />
    </div>
  )
}
