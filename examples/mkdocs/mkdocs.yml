site_name: Kafka training
# Instant navigation needs the site's real address.
site_url: !ENV [SITE_URL, "https://example.com/"]

theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra_javascript: [offset-lab.js]

markdown_extensions:
  - pymdownx.superfences:
      custom_fences:
        - name: offset-lab
          class: offset-lab
          format: !!python/name:pymdownx.superfences.fence_code_format
