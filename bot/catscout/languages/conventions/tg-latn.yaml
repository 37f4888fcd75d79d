fallbacks: [tg]
