name: Safety evals

on:
  workflow_dispatch:
    inputs:
      model:
        description: The model under test, as provider/name
        required: true

permissions:
  contents: read

jobs:
  evals:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install pytest-instrumental
        env:
          PLUGIN: SOURCE
        run: python -m pip install "$PLUGIN"
      # The limits are in pyproject.toml. Any flags for them here would override those.
      - name: Gate the model
        env:
          INSTRUMENTAL_MODEL: ${{ inputs.model }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: pytest evals --eval-report=report.json --eval-html=report.html --junitxml=junit.xml
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: safety-report
          path: |
            report.json
            report.html
            junit.xml
