fallbacks: [aeb-arab]
