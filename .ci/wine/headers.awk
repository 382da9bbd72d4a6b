# Turns flood's declarations of the Windows API into C that compiles only if the headers agree.

function same(left, right) { printf "_Static_assert((%s) == (%s), \"%s\");\n", left, right, left }

function c_type(type) {
    if (sub(/^\*mut /, "", type)) return type " *"
    if (sub(/^\*const /, "", type)) return "const " type " *"
    return type
}

BEGIN {
    print "#include <stddef.h>\n#include <ntstatus.h>\n#define WIN32_NO_STATUS\n#include <windows.h>\n#include <psapi.h>"
    print "typedef void c_void; typedef short i16; typedef int i32; typedef long long i64;"
    print "typedef unsigned short u16; typedef unsigned u32; typedef unsigned long long u64, usize;"
}

# Each item is joined into one line, without its comments.
/^\/\/ No header declares/ { exit }
/^ *(\/\/|#|use |extern |$)/ || (/^}/ && item == "") { next }
{ item = item " " $0 }
/^ *pub struct/ { in_struct = 1 }
in_struct ? !/^}/ : !/;$/ { next }
{
    gsub(/ +/, " ", item); gsub(/pub |^ |;$/, "", item)
    $0 = item; item = ""; in_struct = 0
    name = $2; sub(/[:(].*/, "", name)
}

$1 == "const" { gsub(/_/, "", $NF); same("(unsigned)" name, $NF); next }

$1 == "type" && $4 == "extern" { print "BOOL WINAPI handler(DWORD); " name " is_handler = handler;"; next }
$1 == "type" { sub(/.*= /, ""); same("sizeof(" name ")", "sizeof(" c_type($0) ")"); next }

$1 == "struct" {
    gsub(/.*\{ |, \}/, ""); count = split($0, fields, ", ")
    printf "typedef struct {"
    for (i = 1; i <= count; i++) {
        split(fields[i], part, ": "); field[i] = part[1]
        # A header gives an array of any length one element. Unused room has its true length.
        gsub(/\[|\]/, "", part[2]); is_array = split(part[2], type, "; ") > 1
        printf " %s %s[%d];", type[1], part[1], (is_array && part[1] ~ /^_/) ? type[2] : 1
    }
    print " } our_" name ";"
    same("sizeof(" name ")", "sizeof(our_" name ")")
    for (i = 1; i <= count; i++) {
        if (field[i] ~ /^_/) continue
        same("offsetof(" name ", " field[i] ")", "offsetof(our_" name ", " field[i] ")")
        same("sizeof((" name " *)0)->" field[i], "sizeof((our_" name " *)0)->" field[i])
    }
    next
}

$1 == "fn" {
    result = $NF; gsub(/^[^(]*\( ?|,? ?\).*/, ""); count = split($0, parameters, ", ")
    printf "%s (WINAPI *our_%s)(", result, name
    for (i = 1; i <= count; i++) {
        sub(/.*: /, "", parameters[i]); printf "%s%s", (i > 1 ? ", " : ""), c_type(parameters[i])
    }
    print ") = " name ";"
    next
}

{ print "#error not understood: " $0 }
