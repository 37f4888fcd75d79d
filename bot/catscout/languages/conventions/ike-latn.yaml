fallbacks: [iu]
