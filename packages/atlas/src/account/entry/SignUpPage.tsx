import { Link, Navigate } from "react-router"
import { Form, Input, Page, useLanguage, useTexts } from "../../ui/index.ts"
import { EmailInput, NewPasswordInput } from "../fields.tsx"
import { signIn, signInAddress, useSession } from "../session.ts"
import { texts } from "./texts.ts"
import { useNext } from "./useNext.ts"
import "../account.css"

export default function SignUpPage() {
  const [t, language, next, { account }] = [useTexts(texts), useLanguage(), useNext(), useSession()]
  if (account) return <Navigate to={next} replace />
  const signUp = (field: (name: string) => string) =>
    signIn(async ({ auth }) => {
      const credentials = { email: field("email"), password: field("newPassword") }
      await auth.register({ ...credentials, name: field("name"), language })
      await auth.login(credentials)
    })
  return (
    <Page title={t.signUp} description={t.signUpAbout} width="text">
      <div className="card stack account-entry">
        <Form label={t.signUp} onSubmit={signUp}>
          <Input name="name" label={t.name} autoComplete="name" maxLength={100} />
          <EmailInput label={t.email} />
          <NewPasswordInput label={t.password} />
        </Form>
        <p className="account-other">
          {t.haveAccount} <Link to={signInAddress(next)}>{t.signIn}</Link>
        </p>
      </div>
    </Page>
  )
}
