/* Types, memory and streams: all that depends on the operating system.

   The program's addresses are offsets from `memory`, in three ranges: static data below
   STACK_START, Rust's stack up to HEAP_START, and the heap. Address space for all of them is found
   once, so `memory` never moves. A page is committed only when the stack or the heap reaches it.
   Addresses have 64 bits, but all lie below 4 GiB, so a 32-bit machine may drop the high half. */

/* u8, u32, u64, i32, i64: WebAssembly's integers are held in the unsigned types. */
typedef unsigned char u8;
typedef unsigned u32;
typedef unsigned long long u64;
typedef int i32;
typedef long long i64;

/* word: an address or a length, in the width that the machine computes with. */
typedef size_t word;

/* memory: where address 0 is. */
static u8 *memory;

/* heap_high: the end of the heap, a multiple of 64 KiB. */
static u32 heap_high = HEAP_START;

/* stop: ends the program with a message and the status of a panic. */
static void stop(const char *s) {
    fprintf(stderr, "error: %s\n", s);
    exit(101);
}

/* trap: what is left of every panic. */
static void trap(void) {
    stop("the program panicked or ran out of memory");
}

/* reserved, prepare, commit, decommit: `prepare` finds the address space and sets up the streams.
   `commit` makes n bytes at address a usable and zero, and says whether it could.
   On Windows, two functions are declared here, since <windows.h> defines many short names. Input
   is binary, as in Rust. Output stays text, since some judges there insist on CRLF.
   Elsewhere a mapping is made only to find the largest gap. Under a limit on the address space that
   leaves the heap less room than the stack, the gap above the C library's heap is used instead. The
   heap grows by a hint, which fails at the end of the gap. Below it MAP_FIXED is needed, since a
   kernel that aligns large mappings may ignore a hint that exactly fills a hole. */
#ifdef _WIN32
#define read _read
#define write _write
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) void *__stdcall VirtualAlloc(void *, size_t, unsigned long, unsigned long);
__declspec(dllimport) int __stdcall VirtualFree(void *, size_t, unsigned long);
#ifdef __cplusplus
}
#endif
static u32 reserved = ~0u << 16;
static void prepare(void) {
    _setmode(0, 0x8000 /* _O_BINARY */);
    while (!(memory = (u8 *)VirtualAlloc(0, reserved, 0x2000 /* MEM_RESERVE */, 4)) && reserved)
        reserved = reserved / 8 * 7;
}
static int commit(u32 a, u32 n) {
    return a + n <= reserved && VirtualAlloc(memory + a, n, 0x1000 /* MEM_COMMIT */, 4);
}
static void decommit(u32 a, u32 n) {
    VirtualFree(memory + a, n, 0x4000 /* MEM_DECOMMIT */);
}
#else
static void prepare(void) {
    word n = ~0u << 16;
    void *p;
    while ((p = mmap(0, n, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0)) == MAP_FAILED &&
           n / 2 > HEAP_START)
        n = n / 8 * 7;
    if (p == MAP_FAILED)
        p = (void *)(((word)sbrk(0) >> 24) + 2 << 24);
    else
        munmap(p, n);
    memory = (u8 *)p;
    signal(SIGPIPE, SIG_IGN);
}
static int commit(u32 a, u32 n) {
    int f = MAP_PRIVATE | MAP_ANON | (a < heap_high ? MAP_FIXED : 0);
    return mmap(memory + a, n, PROT_READ | PROT_WRITE, f, -1, 0) == memory + a;
}
static void decommit(u32 a, u32 n) {
    munmap(memory + a, n);
}
#endif

/* start: checks what the translation assumes, and makes room for the static data. */
static void start(void) {
    u32 v = 1;
    if (sizeof v != 4 || !*(char *)&v) stop("needs a little-endian machine with 32-bit int");
    prepare();
    if (!commit(0, STACK_START)) trap();
}

/* stack_pointer, stack_low, deepen, set_stack: the stack grows down, and is committed from 256
   bytes below `stack_low`, as a leaf function may use 128 bytes below the pointer. */
static u64 stack_pointer = HEAP_START, stack_low = HEAP_START + 256;
static void deepen(u64 a) {
    if (a < STACK_START + 256 || a > HEAP_START) stop("stack overflow");
    a = a - 256 >> 16 << 16;
    if (!commit((u32)a, (u32)(stack_low - 256 - a))) trap();
    stack_low = a + 256;
}
static void set_stack(u64 a) {
    if (a < stack_low || a > HEAP_START) deepen(a);
    stack_pointer = a;
}

/* heap_end: for the allocator. */
static u64 heap_end(void) {
    return heap_high;
}

/* grow_heap: moves the end of the heap up to a or beyond, and says whether it could. Growing by
   256 KiB at least saves system calls. */
static u32 grow_heap(u64 a) {
    u32 e = ((u32)a >> 16) + 5 << 16;
    if (a > ~0u << 20 || !commit(heap_high, e - heap_high)) return 0;
    heap_high = e;
    return 1;
}

/* discard_bytes: zeroes at least 128 KiB, by giving back the whole pages among them. */
static void discard_bytes(u32 a, u32 n) {
    u32 h = 0 - a & 65535, t = a + n & 65535;
    memset(memory + a, 0, h);
    memset(memory + a + n - t, 0, t);
    decommit(a + h, n - h - t);
    if (!commit(a + h, n - h - t)) trap();
}

/* read_input: returns what has arrived, and waits only if nothing has. `fread` would wait for all
   n bytes, which an interactor never sends. */
static u64 read_input(u32 a, u32 n) {
    return read(0, memory + a, n);
}

/* write_output: writes all n bytes to the stream s, and says whether it could. */
static u32 write_output(u32 s, u32 a, u32 n) {
    int k;
    for (; n; a += k, n -= k)
        if ((k = write(s, memory + a, n)) < 0) {
            if (s == 1 && errno == EPIPE) exit(0);
            return 0;
        }
    return 1;
}

/* quit: ends the program. */
static void quit(u32 a) {
    exit((i32)a);
}

/* request_stack: has done its work in the translator, which read the argument. */
static void request_stack(u64 n) {}

/* in_fiber, run_with_stack: runs f, which does not return, on a stack of its own, since the system's
   may have as little as 1 MiB. It is four times as large as Rust's, because C's frames can be larger
   than those of a native build. With 32 bits it has 256 MiB at most, as Rust's
   has. Windows has fibers for this, and glibc has contexts. There twice the size is mapped at first,
   so that under a limit on the address space the stack takes no memory that the heap may need. Where
   not even Rust's size can be had, f runs on the system's stack. */
#ifdef _WIN32
#ifdef __cplusplus
extern "C" {
#endif
__declspec(dllimport) void *__stdcall ConvertThreadToFiber(void *);
__declspec(dllimport) void *__stdcall CreateFiberEx(
    word, word, unsigned long, void(__stdcall *)(void *), void *);
__declspec(dllimport) void __stdcall SwitchToFiber(void *);
#ifdef __cplusplus
}
#endif
static void __stdcall in_fiber(void *f) {
    (*(void (**)(void))f)();
}
#endif
static void run_with_stack(void (*f)(void)) {
    word s = HEAP_START - STACK_START, n = sizeof s < 8 && s >> 26 ? 1 << 28 : 4 * s;
#ifdef _WIN32
    void *p = CreateFiberEx(0, n, 0, in_fiber, &f);
    if (p && ConvertThreadToFiber(0)) SwitchToFiber(p);
#elif defined __GLIBC__ && !defined __SANITIZE_ADDRESS__
    do {
        ucontext_t c;
        void *p = mmap(0, 2 * n, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0);
        if (p != MAP_FAILED && !munmap(p, n) && !getcontext(&c)) {
            c.uc_stack.ss_sp = (u8 *)p + n;
            c.uc_stack.ss_size = n;
            makecontext(&c, f, 0);
            setcontext(&c);
        }
    } while ((n /= 2) >= s);
#endif
    f();
}
