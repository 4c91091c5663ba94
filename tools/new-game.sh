#!/bin/bash
# Makes a game's project from the example. The packages install it as discade-new.
set -euo pipefail
export LC_ALL=C
shopt -u patsub_replacement 2>/dev/null || true

kit=$(dirname "$(dirname "$(realpath "$0")")")
program=$(basename "$0")
readonly name_length_max=24

usage() {
    cat <<END
Usage: $program [--git URL [--tag TAG]] FOLDER [NAME]
Makes a new project in FOLDER, with a small game to change into your own.

  NAME        the game's title, up to $name_length_max characters; without it, the folder's name
  --git URL   let the project fetch Discade from there, in place of using this copy
  --tag TAG   the tag, branch or commit to fetch; without it, the commit that is newest now
  --help, --version
END
}

# stop STATUS CAUSE
stop() {
    printf '%s: %s\n' "$program" "$2" >&2
    [ "$1" -ne 2 ] || echo "Try $program --help." >&2
    exit "$1"
}

# escaped TEXT CHARACTER...: with a backslash before each backslash and each of those characters.
escaped() {
    local text=${1//\\/\\\\} character
    for character in "${@:2}"; do
        text=${text//"$character"/\\$character}
    done
    printf '%s' "$text"
}

cmake_string() {
    printf '"%s"' "$(escaped "$1" '"' '$' '@')"
}

read_arguments() {
    local words=()
    url='' tag=''
    while [ $# -gt 0 ]; do
        case $1 in
        --help) usage && exit ;;
        --version) sed -n 's/^project(Discade VERSION \([0-9.]*\).*/discade-new \1/p' \
            "$kit/CMakeLists.txt" && exit ;;
        --git)
            [ -n "${2:-}" ] || stop 2 "--git needs a URL"
            url=$2 && shift
            ;;
        --tag)
            [ -n "${2:-}" ] || stop 2 "--tag needs a tag"
            tag=$2 && shift
            ;;
        --) words+=("${@:2}") && break ;;
        -*) stop 2 "unknown option: $1" ;;
        *) words+=("$1") ;;
        esac
        shift
    done
    [ -n "${words[0]:-}" ] || stop 2 "name a folder for the project"
    [ ${#words[@]} -le 2 ] || stop 2 "too many words; put a name with spaces in quotation marks"
    [ -n "$url" ] || [ -z "$tag" ] || stop 2 "--tag goes with --git"
    folder=$(realpath -m -- "${words[0]}")
    name=${words[1]-$(basename "$folder")}
}

check_name() {
    name=${name//’/\'}
    name=${name#"${name%%[! ]*}"}
    name=${name%"${name##*[! ]}"}
    [[ $name != *[![:print:]]* ]] ||
        stop 2 "the launcher's font has only ASCII letters, digits and signs; give a NAME of those"
    [[ $name == *[[:alnum:]]* ]] || stop 2 "the name needs a letter or a digit"
    [ ${#name} -le $name_length_max ] ||
        stop 2 "the name has ${#name} characters, and $name_length_max is the most; give a shorter NAME"

    id=$(printf '%s' "${name//\'/}" | tr -cs '[:alnum:]' _ | tr '[:upper:]' '[:lower:]')
    id=${id#_} id=${id%_}
    # An id begins names in C, and names the saves, which must not be those of a game of ours.
    if [[ $id == [0-9]* || $id == font || $id == discade || -d $kit/games/$id ]]; then
        id=my_$id
    fi
}

check_folder() {
    if [ -e "$folder" ] && { [ ! -d "$folder" ] || [ -n "$(ls -A "$folder")" ]; }; then
        stop 1 "$folder is there already, and is not an empty folder"
    fi
}

# With a commit, the project neither changes by itself nor needs the network after its first build.
pin_commit() {
    [ ! -d "$url" ] || url=$(realpath -- "$url")
    [ -n "$tag" ] || tag=$(git ls-remote --exit-code -- "$url" HEAD | head -n 1 | cut -f 1) ||
        stop 1 "no git repository can be read at $url"
}

how_to_find_discade() {
    if [ -n "$url" ]; then
        printf '%s\n' 'include(FetchContent)' \
            "FetchContent_Declare(Discade GIT_REPOSITORY $(cmake_string "$url")" \
            "    GIT_TAG $(cmake_string "$tag"))" 'FetchContent_MakeAvailable(Discade)'
    else
        printf 'find_package(Discade 1.0 REQUIRED HINTS %s)\n' "$(cmake_string "$kit")"
    fi
}

# The user's words go in last, so that nothing in them is replaced in turn.
fill_in() {
    local line
    while IFS= read -r line; do
        line=${line//moon_hop/$id}
        case $line in
        find_package*) how_to_find_discade ;;
        '#define TITLE'*) printf '#define TITLE "%s"\n' "$(escaped "$name" '"' '?')" ;;
        'choose "Moon Hop"') printf 'choose "%s"\n' "$(escaped "$name" '"')" ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$kit/examples/moon_hop/$1" >"$folder/$1"
}

read_arguments "$@"
check_name
check_folder
[ -z "$url" ] || pin_commit

mkdir -p "$folder"
cp -R "$kit"/examples/moon_hop/{assets,Makefile,.gitignore} "$folder"
for file in CMakeLists.txt game.c test.script; do
    fill_in $file
done
"$kit/tools/project/new-identity.sh" "$folder"
printf '%s is ready. Its code is game.c. To play it:\n    cd %q && make run\n' "$name" "$folder"
