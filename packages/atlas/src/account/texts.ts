import { defineTexts } from "../ui/index.ts"

export const texts = defineTexts({
  tr: {
    account: "Hesap",
    sections: "Hesap bölümleri",
    tabs: {
      "": "Özet",
      "/ledger": "Hareketler",
      "/statements": "Ekstreler",
      "/api-keys": "API anahtarları",
      "/webhooks": "Webhook’lar",
      "/settings": "Ayarlar",
    },
    signOut: "Çıkış yap",
    badEmail: "ad@ornek.com biçiminde bir adres yazın.",
    passwordRule: "Parola 10 ile 1.024 karakter arasında olmalı.",
    sure: "Eminim",
    cancel: "Vazgeç",
    copy: "Kopyala",
    copied: "Kopyalandı",
    onlyNow: "Şimdi kopyalayın: bir daha gösterilmez.",
  },
  en: {
    account: "Account",
    sections: "Account sections",
    tabs: {
      "": "Overview",
      "/ledger": "Ledger",
      "/statements": "Statements",
      "/api-keys": "API keys",
      "/webhooks": "Webhooks",
      "/settings": "Settings",
    },
    signOut: "Sign out",
    badEmail: "Write an address such as name@example.com.",
    passwordRule: "A password has 10 to 1,024 characters.",
    sure: "I am sure",
    cancel: "Cancel",
    copy: "Copy",
    copied: "Copied",
    onlyNow: "Copy it now: it is never shown again.",
  },
})
