/* A program for the STM32F4 Discovery that knows nothing of Discade. It answers the blue button
 * by an interrupt, from code that lies where our saves would, and the letter S with an interrupt
 * that it never clears. */
#include <stdint.h>

#define REG(address) (*(volatile uint32_t *)(address))
#define BIT_OF(address, bit) REG(0x42000000 + ((address)-0x40000000) * 32 + (bit)*4)

enum { RCC = 0x40023800, GPIOA = 0x40020000, USART2 = 0x40004400, CRC_UNIT = 0x40023000 };
enum { EXTI = 0x40013C00, FLASH_KB = 0x1FFF7A22 };
enum { RXNE = 5, TXE = 7, EXTI0_IRQ = 6, USART2_IRQ = 38, VECTORS = 16 + USART2_IRQ + 1 };

static void say(const char *words)
{
    for (; *words != '\0'; words++) {
        while (!BIT_OF(USART2, TXE)) {
        }
        REG(USART2 + 4) = (uint8_t)*words;
    }
}

__attribute__((section(".far"), noinline)) static void answer_button(void)
{
    REG(EXTI + 0x14) = 1;
    say("pressed ");
}

static void forget_to_clear(void)
{
}

static void start(void)
{
    BIT_OF(RCC + 0x30, 0) = 1;
    BIT_OF(RCC + 0x40, 17) = 1;
    REG(GPIOA) |= 0xA0;         /* PA2 and PA3 */
    REG(GPIOA + 0x0C) |= 0x40;  /* a pull-up */
    REG(GPIOA + 0x20) = 0x7700; /* belong to the USART */
    REG(USART2 + 8) = 16000000 / 115200;
    REG(USART2 + 0x0C) = 0x200C;
    REG(CRC_UNIT) = 1;
    REG(CRC_UNIT + 8) = 1;
    REG(EXTI) = 1;     /* PA0 interrupts */
    REG(EXTI + 8) = 1; /* as it rises */
    REG(0xE000E100) = 1 << EXTI0_IRQ;
    say(*(volatile uint16_t *)FLASH_KB == 1024 ? "ready> " : "another chip");
    for (;;) {
        if (BIT_OF(USART2, RXNE) && REG(USART2 + 4) == 'S') {
            REG(0xE000E104) = 1 << (USART2_IRQ - 32);
            BIT_OF(USART2 + 0x0C, TXE) = 1;
        }
        for (volatile int pause = 0; pause < 1000; pause++) {
        }
    }
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t stack;
    void (*handlers[VECTORS - 1])(void);
} vectors = {0x20001000,
             {start, [15 + EXTI0_IRQ] = answer_button, [VECTORS - 2] = forget_to_clear}};
