#!/usr/bin/env bats
# wallbreak judge, on the solutions of student.c and on programs that fail in other ways.
load ../helpers

LOGIC_FAULTS=(ONE_MARK TWO_MARKS K_TOO_LOW K_TOO_HIGH DEPTH_FIRST GOAL_ON_ENTRY NO_UP NO_LEFT)
SIZE_FAULTS=(LAYER_SHORT ROW_SHORT SMALL_QUEUE SHORT_LENGTH MARK_ON_REMOVAL WALLS_UNMARKED)

# student MACRO...: builds ./student.
student() { cc -O2 "${@/#/-D}" "$ROOT/tests/command/student.c" -o student; }

# judges CODE TEXT ARGUMENT...: the input on which it failed is left in case.txt.
judges() {
    local code=0
    wallbreak judge "${@:3}" >case.txt 2>log || code=$?
    holds "$(cat log)" "$2" && same "$code" "$1"
}

@test "a right solution passes each problem" {
    student RIGHT && judges 0 'all 40 cases passed' --cases 40 --time 60 -- ./student
    student PROBLEM=2206 && judges 0 'all 60 cases passed' --problem 2206 --cases 60 --size 90 --time 60 -- ./student
    student PROBLEM=2178 && judges 0 'all 500 cases passed' --problem 2178 --time 60 -- ./student
    [[ ! -s case.txt ]]
}

@test "a fault of logic comes out as a grid of a few dozen cells" {
    local fault rows cols
    for fault in "${LOGIC_FAULTS[@]}"; do
        echo "$fault"
        student "$fault"
        judges 1 'wrong answer on a grid of' --time 60 -- ./student
        read -r rows cols _ <case.txt
        ((rows * cols <= 36))
        holds "$(cat log)" "expected: $(wallbreak solve case.txt)"$'\n'"wallbreak judge: actual:   $(./student <case.txt)"
        holds "$(cat log)" "$(wallbreak solve case.txt --show text)"
    done
}

@test "a small case of 2178 still has a path" {
    student PROBLEM=2178 NO_UP
    judges 1 'wrong answer' --problem 2178 --time 60 -- ./student
    (($(wallbreak solve --k 0 --walls 0 case.txt) > 0))
}

@test "the pack catches every fault, within 20 MB" {
    local fault input inputs
    wallbreak judge --write pack
    (($(cat pack/* | wc -c) < 20000000))
    for fault in "${LOGIC_FAULTS[@]}" "${SIZE_FAULTS[@]}"; do
        student "$fault"
        inputs=(pack/*.in)
        [[ ${SIZE_FAULTS[*]} != *$fault* ]] || inputs=("${inputs[@]: -40}") # the large ones come last
        for input in "${inputs[@]}" none; do
            [[ $input != none ]] || same "$fault passes" 'a failure'
            [[ $(./student <"$input" 2>&1) == "$(<"${input%in}out")" ]] || break
        done
    done
}

@test "every input keeps its problem's limits, and has its answer" {
    local problem limits flags input
    while read -r problem limits flags; do
        wallbreak judge --problem "$problem" --write "$problem" --cases 64 --seed 7
        for input in "$problem"/*.in; do
            awk -v limits="$limits" 'NR == 1 { split(limits, l, ","); rows = $1; cols = $2; ok = NF == l[3] && rows >= l[1] && cols >= l[1] &&
                                                   rows <= l[2] && cols <= l[2] && (NF == 2 || ($3 >= 1 && $3 <= 10)); next }
                NR == 2 { first = substr($0, 1, 1) } { ok = ok && length() == cols && !/[^01]/; last = substr($0, cols) }
                END { exit !(ok && NR == rows + 1 && first last == l[4]) }' "$input"
        done
        # shellcheck disable=SC2086 # they are several words
        same "$(wallbreak solve $flags "$problem"/*.in)" "$(cat "$problem"/*.out)"
    done <<'END'
14442 1,1000,3,00
2206 1,1000,2,00 --k 1
2178 2,100,2,11 --k 0 --walls 0
END
    same "$(cat 2178/*.out | grep -c -e -1)" 0
    wallbreak judge --write small --size 5 --cases 30
    same "$(head -qn 1 small/*.in | awk '$1 > 5 || $2 > 5')" ''
}

@test "a seed gives the same pack, and nothing is overwritten" {
    wallbreak judge --write a --cases 20 --size 9 && wallbreak judge --write b --cases 20 --size 9
    wallbreak judge --write c --cases 20 --size 9 --seed 2
    diff -r a b
    exits 1 differ diff -rq a c
    mkdir d && echo mine >d/20.out
    exits 2 'd/20.out exists' wallbreak judge --write d --cases 20
    same "$(cat d/*)" mine
}

@test "each kind of failure is named" {
    judges 1 'actual:   (nothing)' -- true
    judges 1 'exit code 3 on a grid of 1 x 1' -- sh -c 'echo 1; exit 3'
    same "$(cat case.txt)" $'1 1 1\n0'
    judges 1 'crash (Segmentation fault)' -- sh -c 'kill -SEGV $$'
    judges 1 'over the time limit of 4 s on the clock' --time 0.1 -- sleep 60
    judges 1 'over the time limit' --time 0.1 -- sh -c 'exec yes >&2'
    judges 1 'with too much output' -- yes
    judges 1 'stderr:   ?[2Joops' -- sh -c 'printf "\033[2Joops" >&2; exit 1'
    judges 1 'wrong answer' -- echo 1 1
    judges 0 'all 1 cases passed' --cases 1 -- printf ' 1\r\n\n'
    judges 1 'actual:   1; touch x' -- echo '1; touch x'
}

@test "a failure is shrunk only while it stays of its kind" {
    student RIGHT
    # shellcheck disable=SC2016 # the inner shell expands them
    judges 1 'exit code 1 on a grid of 1 x 9' --time 60 -- \
        sh -c 'cat >in; read -r rows cols k <in; [ "$cols" -lt 9 ] || exit 1; [ "$rows.$cols.$k" = 1.6.10 ] || ./student <in'
}

@test "wrong usage of judge" {
    judges 2 'cannot start no-such-program' -- no-such-program
    touch solution.py && judges 2 'name the interpreter before a script' -- solution.py
    judges 2 'give either a program' && judges 2 'give either a program' --write pack -- true
    judges 2 '--time takes' --time 0 -- true
    judges 2 'at least 2 rows' --problem 2178 --size 1 -- true
    judges 2 '--problem takes one of' --problem 1000 -- true
}

all_have_ended() {
    local process
    (($(wc -l <pids) >= $1))
    while read -r process; do
        [[ ! -d /proc/$process ]] || same "process $process lives" 'none' || return
    done <pids
}

# shellcheck disable=SC2016 # the inner shell expands them
LEAVES_CHILDREN='sleep 600 & echo $! >>pids; setsid sleep 600 & echo $! >>pids; echo $$ >>pids'

@test "children that live on neither hang the command nor outlast it" {
    judges 0 'all 1 cases passed' --cases 1 --time 600 -- sh -c "$LEAVES_CHILDREN; echo 1"
    judges 1 'over the time limit' --time 0.1 -- sh -c "trap '' TERM; $LEAVES_CHILDREN; wait"
    all_have_ended 6
}

@test "Ctrl-C, SIGTERM and a hangup end the program too" {
    local signal code
    for signal in INT:130 TERM:143 HUP:129; do
        code=0
        env --default-signal "$WALLBREAK" judge --time 600 -- sh -c "$LEAVES_CHILDREN; kill -${signal%:*} \$PPID; wait" 2>log || code=$?
        same "$code" "${signal#*:}"
        holds "$(cat log)" 'stopped after 0 of 500 cases'
    done
    all_have_ended 9
}

@test "the progress bar shows only on a terminal" {
    holds "$(script -qec "'$WALLBREAK' judge --cases 1 -- echo 1" /dev/null)" '100%  1 of 1'
    judges 0 passed --cases 1 -- echo 1
    same "$(wc -l <log)" 1
}

@test "the limit is on CPU time, that of children included" {
    local spin='awk "BEGIN { for (;;) ; }"'
    judges 0 'all 1 cases passed' --cases 1 --time 0.5 -- sh -c 'sleep 1; echo 1'
    # The child is never waited for, and the right answer is printed.
    judges 1 'over the time limit of 0.5 s on a grid of 1 x 1' --cases 1 --time 0.5 -- \
        sh -c "{ $spin; touch ended; } & until [ -e ended ]; do sleep 0.1; done; echo 1"
    judges 1 'over the time limit of 1 s on a grid' --problem 2178 -- sh -c "$spin"
}

@test "a timeout says how far the solution came and what to pass, and a pass what it took" {
    student RIGHT
    judges 1 $'\nwallbreak judge: 1 case was answered right before that' --time 0.5 -- \
        sh -c '[ ! -e once ] || awk "BEGIN { for (;;) ; }"; touch once; ./student'
    grep -qE 'after [01]\.[0-9]+ s of CPU time' log
    holds "$(cat log)" 'for a solution in Python, pass --time 30'
    judges 0 passed --cases 1 --time 60 -- awk 'BEGIN { for (s = "x"; length(s) < 2 ^ 27; ) s = s s; print 1 }'
    [[ $(cat log) =~ 'the slowest took '[0-9]+\.[0-9]+' s of CPU time, and the peak memory was '([0-9]+)' MB' ]]
    ((BASH_REMATCH[1] >= 128))
}

@test "a program gets a judge's stack" {
    [[ $(ulimit -Hs) == unlimited ]] || skip 'needs a system that allows a large stack'
    echo 'int puts(const char *); int main(void) { volatile int d[1000][1000][11]; d[0][0][0] = 0; puts("1"); return d[0][0][0]; }' |
        cc -x c - -o deep
    judges 0 'all 1 cases passed' --cases 1 -- ./deep
}

@test "what cannot be seen in an answer is spelled out" {
    judges 1 'actual:   <U+FEFF BOM>1' -- printf '\357\273\2771'
    judges 1 'actual:   1<U+0000 NUL>' -- printf '1\0'
    judges 1 'actual:   1<U+00A0 no-break space>' -- printf '1\302\240'
    judges 1 'actual:   <byte 0xFF><byte 0xFE>1' -- printf '\377\3761'
}

@test "a CRLF after #! is named as the cause" {
    local interpreter
    for interpreter in /bin/sh '/usr/bin/env sh'; do
        printf '#!%s\r\necho 1\r\n' "$interpreter" >solution && chmod +x solution
        judges 2 'its #! line ends in CRLF' -- ./solution
    done
    echo 'touch ran' >solution
    judges 2 'cannot start ./solution' -- ./solution
    [[ ! -e ran ]]
}

@test "no program outlives kill -9 of the command" {
    local judge tries
    "$WALLBREAK" judge --time 600 -- sh -c "$LEAVES_CHILDREN; touch ready; wait" >/dev/null 2>&1 3>&- &
    judge=$!
    until [[ -e ready ]]; do sleep 0.05; done
    kill -9 "$judge"
    for ((tries = 0; tries < 200; tries++)); do
        if all_have_ended 3 >/dev/null; then return; fi
        sleep 0.05
    done
    xargs kill -9 <pids
    false
}
