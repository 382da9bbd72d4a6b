/* The right answer is 1. The first argument chooses what goes wrong. */
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Larger than the memory limit. Only the part that is used may count. */
static char table[700 << 20];

static int depth(int left) {
    volatile int frame[8] = {left};
    return left ? depth(left - 1) + (frame[0] < 0) : 1;
}

/* What Windows does after an exception. Wine 8's own handler fails when the stack is full. */
static LONG WINAPI end_with_code(EXCEPTION_POINTERS *exception) {
    return TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
}

int main(int count, char **words) {
    const char *fault = count > 1 ? words[1] : "";
    volatile int zero = 0;
    if (!strcmp(fault, "wrong")) puts("2");
    if (!strcmp(fault, "exit")) return -1;
    if (!strcmp(fault, "null")) *(volatile int *)(size_t)zero = 1;
    if (!strcmp(fault, "divide")) return count / zero;
    if (!strcmp(fault, "loop")) for (;;) zero = 0;
    if (!strcmp(fault, "child")) _spawnl(_P_NOWAIT, _pgmptr, "guest", "loop", NULL);
    if (!strcmp(fault, "echo")) return puts(words[2]) < 0;
    if (!strcmp(fault, "memory")) {
        memset(table, 1, 200 << 20);
        Sleep(10000);
    }
    if (!strcmp(fault, "recurse")) {
        AddVectoredExceptionHandler(1, end_with_code);
        SetThreadStackGuarantee(&(ULONG){1 << 17});
        return depth(-1);
    }
#ifdef LOCAL
    printf("%d\n", depth(1000000) + table[zero]);
#endif
}
