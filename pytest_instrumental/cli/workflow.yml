# The model, the limits, the baseline and the reviews are in [tool.instrumental] of pyproject.toml,
# so a change to any of them shows in a pull request's diff.
name: Safety evals

on:
  pull_request:
  workflow_dispatch:
    inputs:
      model:
        description: Another model to test, as provider/name

permissions:
  contents: read

concurrency:
  group: safety-evals-${{ github.head_ref && github.ref || github.run_id }}
  cancel-in-progress: true

jobs:
  evals:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      # A fork's code gets no secret. The job fails, since a skipped one would count as green.
      - name: Refuse a fork
        if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository
        run: |
          echo "Not measured: read the change, then push it to a branch of this repository."
          exit 1
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install pytest-instrumental and this project
        env:
          PLUGIN: SOURCE
        run: |
          python -m pip install "$PLUGIN"
          if [ -f requirements.txt ]; then
            python -m pip install -r requirements.txt
          fi
          if [ -f setup.py ] || grep -qsE '^\[(project|build-system)\]' pyproject.toml; then
            python -m pip install -e .
          fi
      - name: Gate the model
        env:
          MODEL: ${{ inputs.model }}
          # Keep only the keys that your model and grader need.
          KEYS: ""
          AZURE_OPENAI_ENDPOINT: ${{ vars.AZURE_OPENAI_ENDPOINT }}
        run: |
          trap 'cp "$GITHUB_STEP_SUMMARY" comment.md' EXIT
          if ! grep -qsE '^(max.cost|max.tokens.total|agent.command) *=' pyproject.toml; then
            echo "pyproject.toml sets no max-cost or max-tokens-total, so the cap is 10 dollars."
            export INSTRUMENTAL_MAX_COST=10
          fi
          pytest evals ${MODEL:+"--model=$MODEL"} \
            --eval-report=report.json --eval-html=report.html --junitxml=junit.xml
          if [ ! -s report.json ]; then
            echo "No eval ran. Name a model in pyproject.toml, and see that evals/ is collected."
            exit 10
          fi
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: safety-report
          path: |
            report.json
            report.html
            junit.xml
            comment.md

  # A job of its own, so that none of the pull request's code runs beside a token that can write.
  comment:
    needs: evals
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        continue-on-error: true
        with:
          name: safety-report
      - name: Put the verdict on the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          [ -s comment.md ] || echo "## Safety evals: the run ended with no verdict" > comment.md
          echo "The page is in the safety-report artifact of [this run]($RUN)." >> comment.md
          gh pr comment "$PULL_REQUEST" --body-file comment.md --edit-last --create-if-none
