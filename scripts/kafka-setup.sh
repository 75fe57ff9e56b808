# shellcheck shell=bash
# Shared by test-kafka and lint-kafka: fetches Kafka and Python packages into the user's cache, once.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/offset-lab
kafka_version=${KAFKA_VERSION:-4.0.2}
jars=$cache/kafka-$kafka_version/jars

for tool in cargo java javac mvn python3; do
  command -v "$tool" >/dev/null || {
    echo "$tool is missing: the Kafka tests need Rust, a JDK (17 or later), Maven and Python (3.10 or later)" >&2
    exit 2
  }
done

# Each install ends by copying its list of packages, so that a changed list or a broken-off run is redone.
install_jars() {
  local pom=$root/crash-test/java/pom.xml
  cmp -s "$pom" "$jars/pom.xml" && return
  echo "Fetching Kafka $kafka_version" >&2
  rm -rf "$jars"
  mvn --batch-mode --quiet --file "$pom" -Dkafka.version="$kafka_version" -DoutputDirectory="$jars" \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies >&2 || exit 2
  cp "$pom" "$jars/pom.xml"
}

# install_venv DIRECTORY REQUIREMENTS...
install_venv() {
  local venv=$1 file options=()
  shift
  cat "$@" | cmp -s - "$venv/installed.txt" && return
  for file in "$@"; do options+=(--requirement "$file"); done
  python3 -m venv --clear "$venv" || exit 2
  "$venv/bin/pip" install --quiet --disable-pip-version-check "${options[@]}" || exit 2
  cat "$@" >"$venv/installed.txt"
}

# compile_workers DIRECTORY [JAVAC OPTION...]
compile_workers() {
  javac -J-XX:TieredStopAtLevel=1 -proc:none -cp "$jars/*" -d "$@" "$root"/crash-test/java/offsetlab/*.java
}
