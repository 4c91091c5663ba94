/* A program for ST's own drivers of the STM32H7B3I-DK, for prove_h7b3.py to judge. It draws, tries
 * the card and the flash, plays a tone and reports each touch. The button moves the tone from SAI1
 * to I2S6. It says what happens on the serial port. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "stm32h7b3i_discovery.h"
#include "stm32h7b3i_discovery_audio.h"
#include "stm32h7b3i_discovery_lcd.h"
#include "stm32h7b3i_discovery_sd.h"
#include "stm32h7b3i_discovery_ts.h"

enum { WIDTH = 480, HEIGHT = 272, SECTORS = 4, SECTOR_BYTES = 512, FIRST_SECTOR = 100 };
enum { SAI1_OUTPUT, I2S6_OUTPUT };
enum { SAMPLE_HZ = 48000, RING_FRAMES = 960 };

/* The card's DMA reaches only AXI SRAM, and I2S6's only SRD SRAM. */
#define CARD_BUFFER ((uint32_t *)0x240F0000)
#define RING ((int16_t *)0x38000000)
#define LAST_SECTOR 0x081FE000u

static volatile int presses, sectors_read;

#define SAY(...)                                                                                   \
    do {                                                                                           \
        char line[80];                                                                             \
        const int length = snprintf(line, sizeof line, __VA_ARGS__);                               \
        HAL_UART_Transmit(&hcom_uart[COM1], (uint8_t *)line, (uint16_t)length, 100);               \
    } while (0)

void SysTick_Handler(void)
{
    HAL_IncTick();
}

void EXTI15_10_IRQHandler(void)
{
    BSP_PB_IRQHandler(BUTTON_USER);
}

void SDMMC1_IRQHandler(void)
{
    BSP_SD_IRQHandler(0);
}

void DMA2_Stream6_IRQHandler(void)
{
    BSP_AUDIO_OUT_IRQHandler(SAI1_OUTPUT);
}

void BDMA2_Channel0_IRQHandler(void)
{
    BSP_AUDIO_OUT_IRQHandler(I2S6_OUTPUT);
}

void BSP_PB_Callback(Button_TypeDef button)
{
    presses += button == BUTTON_USER;
}

void BSP_SD_ReadCpltCallback(uint32_t instance)
{
    sectors_read = instance == 0;
}

static void start_clock(void)
{
    __HAL_PWR_VOLTAGESCALING_CONFIG(PWR_REGULATOR_VOLTAGE_SCALE0);
    while (!__HAL_PWR_GET_FLAG(PWR_FLAG_VOSRDY)) {
    }
    HAL_RCC_OscConfig(&(RCC_OscInitTypeDef){
        .OscillatorType = RCC_OSCILLATORTYPE_HSE,
        .HSEState = RCC_HSE_ON,
        .PLL = {RCC_PLL_ON, RCC_PLLSOURCE_HSE, .PLLM = 12, .PLLN = 280, .PLLP = 2, .PLLQ = 2,
                .PLLR = 2, .PLLRGE = RCC_PLL1VCIRANGE_1, .PLLVCOSEL = RCC_PLL1VCOWIDE},
    });
    HAL_RCC_ClockConfig(
        &(RCC_ClkInitTypeDef){
            .ClockType = RCC_CLOCKTYPE_SYSCLK | RCC_CLOCKTYPE_HCLK | RCC_CLOCKTYPE_D1PCLK1 |
                         RCC_CLOCKTYPE_PCLK1 | RCC_CLOCKTYPE_PCLK2 | RCC_CLOCKTYPE_D3PCLK1,
            .SYSCLKSource = RCC_SYSCLKSOURCE_PLLCLK,
            .APB1CLKDivider = RCC_APB1_DIV2,
            .APB2CLKDivider = RCC_APB2_DIV2,
            .APB3CLKDivider = RCC_APB3_DIV2,
            .APB4CLKDivider = RCC_APB4_DIV2,
        },
        FLASH_LATENCY_6);
}

/* A colour in each corner, a white frame, and a half-transparent square on the second layer. */
static int draw(void)
{
    const int status = BSP_LCD_Init(0, LCD_ORIENTATION_LANDSCAPE);
    BSP_LCD_FillRect(0, 0, 0, WIDTH, HEIGHT, 0xFFFFFFFF);
    BSP_LCD_FillRect(0, 1, 1, WIDTH - 2, HEIGHT - 2, 0xFF000000);
    BSP_LCD_FillRect(0, 10, 10, 100, 50, 0xFFFF0000);
    BSP_LCD_FillRect(0, 370, 10, 100, 50, 0xFF00FF00);
    BSP_LCD_FillRect(0, 10, 212, 100, 50, 0xFF0000FF);
    BSP_LCD_WritePixel(0, 400, 250, 0xFFFFFF00);

    uint16_t *overlay = (uint16_t *)LCD_LAYER_1_ADDRESS;
    for (int i = 0; i < 40 * 40; i++) {
        overlay[i] = 0x800F;
    }
    BSP_LCD_LayerConfig_t layer = {90, 130, 40, 80, LTDC_PIXEL_FORMAT_ARGB4444, (uint32_t)overlay};
    return status | BSP_LCD_ConfigLayer(0, 1, &layer);
}

/* Copies some sectors to just after themselves: in by DMA, and out and in again by the FIFO. */
static int copy_sectors(void)
{
    static uint32_t again[SECTORS * SECTOR_BYTES / sizeof(uint32_t)];
    if (BSP_SD_Init(0) || BSP_SD_ReadBlocks_DMA(0, CARD_BUFFER, FIRST_SECTOR, SECTORS)) {
        return -1;
    }
    while (!sectors_read) {
    }
    SCB_InvalidateDCache_by_Addr(CARD_BUFFER, sizeof again);
    const int status = BSP_SD_WriteBlocks(0, CARD_BUFFER, FIRST_SECTOR + SECTORS, SECTORS);
    while (BSP_SD_GetCardState(0) != SD_TRANSFER_OK) {
    }
    return status || BSP_SD_ReadBlocks(0, again, FIRST_SECTOR + SECTORS, SECTORS) ||
           memcmp(again, CARD_BUFFER, sizeof again);
}

static int program_flash(void)
{
    static const _Alignas(uint32_t) char word[16] = "one flash word.";
    FLASH_EraseInitTypeDef erase = {FLASH_TYPEERASE_SECTORS, FLASH_BANK_2, 127, .NbSectors = 1};
    uint32_t failed_sector = 0;
    const int status =
        HAL_FLASH_Unlock() || HAL_FLASHEx_Erase(&erase, &failed_sector) ||
        HAL_FLASH_Program(FLASH_TYPEPROGRAM_FLASHWORD, LAST_SECTOR, (uint32_t)word) ||
        HAL_FLASH_Lock();
    SCB_InvalidateDCache_by_Addr((void *)LAST_SECTOR, sizeof word);
    return status || memcmp((const void *)LAST_SECTOR, word, sizeof word);
}

static int play(uint32_t output, int tone_hz)
{
    BSP_AUDIO_Init_t format = {AUDIO_OUT_DEVICE_HEADPHONE, SAMPLE_HZ, AUDIO_RESOLUTION_16B, 2, 70};
    const int status = BSP_AUDIO_OUT_Init(output, &format);
    for (int i = 0; i < RING_FRAMES; i++) {
        const float phase = 2 * (float)M_PI * (float)(i * tone_hz % SAMPLE_HZ) / SAMPLE_HZ;
        RING[2 * i] = RING[2 * i + 1] = (int16_t)(10000 * sinf(phase));
    }
    SCB_CleanDCache_by_Addr((uint32_t *)RING, 4 * RING_FRAMES);
    return status || BSP_AUDIO_OUT_Play(output, (uint8_t *)RING, 4 * RING_FRAMES);
}

static void report_touches(void)
{
    static TS_MultiTouch_State_t last;
    TS_MultiTouch_State_t now = {0};
    BSP_TS_Get_MultiTouchState(0, &now);
    for (uint32_t i = 0; i < now.TouchDetected && memcmp(&now, &last, sizeof now); i++) {
        SAY("finger %lu at %lu %lu\n", i + 1, now.TouchX[i], now.TouchY[i]);
    }
    last = now;
}

int main(void)
{
    SCB_EnableICache();
    SCB_EnableDCache();
    HAL_Init();
    start_clock();
    BSP_COM_Init(COM1, &(COM_InitTypeDef){115200, COM_WORDLENGTH_8B, COM_STOPBITS_1,
                                          COM_PARITY_NONE, COM_HWCONTROL_NONE});
    BSP_PB_Init(BUTTON_USER, BUTTON_MODE_EXTI);

    SAY("clock %lu\n", HAL_RCC_GetSysClockFreq());
    SAY("screen %d\n", draw());
    SAY("touch %ld\n", BSP_TS_Init(0, &(TS_Init_t){WIDTH, HEIGHT, TS_SWAP_XY, .Accuracy = 0}));
    SAY("card %d\n", copy_sectors());
    SAY("flash %d\n", program_flash());
    SAY("sai1 %d\n", play(SAI1_OUTPUT, 1000));
    for (int seen = 0;;) {
        __WFI();
        if (presses > 0 && seen++ == 0) {
            BSP_AUDIO_OUT_Stop(SAI1_OUTPUT);
            BSP_AUDIO_OUT_DeInit(SAI1_OUTPUT);
            SAY("i2s6 %d\n", play(I2S6_OUTPUT, 500));
        }
        if (HAL_GetTick() % 20 == 0) {
            report_touches();
        }
    }
}
