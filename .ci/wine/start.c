/* A program's entry point. As Microsoft's does, it first calls the functions listed in .CRT$XCU. */
typedef void (*Initializer)(void);
__attribute__((section(".CRT$XCA"), used)) const Initializer before_first = 0;
__attribute__((section(".CRT$XCZ"), used)) const Initializer after_last = 0;

int main(int, char **);
void exit(int);

void mainCRTStartup(void) {
    const Initializer *volatile next = &before_first;
    while (++next < &after_last) {
        if (*next) (*next)();
    }
    exit(main(0, 0));
}
