# Toolforge jobs; see docs/operations.md. Replace "catscout" in each image with your tool's name.
# Load "scheduled" or "continuous", not both:  toolforge jobs load jobs.yaml --job scheduled
# Retraining asks for about the most memory that a job can have; docs/operations.md says what smaller wikis need.
- name: scheduled
  command: suggest-once
  image: tool-catscout/tool-catscout:latest
  schedule: "*/15 * * * *"
  timeout: 3600
  mem: 512Mi
  mount: all
  emails: onfailure

- name: continuous
  command: suggest-always
  image: tool-catscout/tool-catscout:latest
  continuous: true
  health-check-script: alive
  mem: 512Mi
  mount: all
  emails: onfailure

- name: retrain
  command: retrain
  image: tool-catscout/tool-catscout:latest
  schedule: "17 3 * * *"  # it ends at once unless retrain.dumps has a new, complete dump
  mem: 6Gi
  cpu: "2"
  mount: all
  emails: onfailure
