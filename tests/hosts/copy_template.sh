#!/usr/bin/env bash
# copy_template.sh FOLDER: does what the tutorial tells an outsider to. FOLDER/tip becomes a copy of the template,
# with a git dependency on FOLDER/labcade, a repository that holds this checkout's files as they are now.
set -euo pipefail
cd "$(dirname "$0")/../.."
mkdir "$1/labcade"
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -xC "$1/labcade"
cd "$1"
git -C labcade init --quiet
git -C labcade add --all
git -C labcade -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet --message Copy

cp -r labcade/core/examples/tip tip
sed -i -E "/^#/!s|path = \"[^\"]*\"|git = \"file://$PWD/labcade\"|" tip/Cargo.toml
