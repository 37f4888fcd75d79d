# Toolforge jobs; see docs/operations.md. Replace "catscout" in each image with your tool's name.
# Load "scheduled" or "continuous", not both:  toolforge jobs load jobs.yaml --job scheduled
- name: scheduled
  command: suggest-once
  image: tool-catscout/tool-catscout:latest
  schedule: "*/15 * * * *"
  timeout: 3600
  mount: all
  emails: onfailure

- name: continuous
  command: suggest-always
  image: tool-catscout/tool-catscout:latest
  continuous: true
  health-check-script: alive
  mount: all
  emails: onfailure

- name: retrain
  command: retrain
  image: tool-catscout/tool-catscout:latest
  schedule: "17 3 10 * *"  # dumps start on the 1st and take days
  mem: 6Gi
  cpu: "2"
  mount: all
  emails: onfailure
