/** In place of those of Medusa's words that name it. */
export default {
  en: {
    translation: {
      login: { title: "Log in", hint: "To run your shop" },
      apiKeyManagement: {
        create: { createSecretHint: "A secret key can do all that you can. Keep it private." },
      },
    },
  },
};
