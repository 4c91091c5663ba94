/* A program for the STM32F429I-DISC1 that touches the hardware only through ST's HAL and board
 * package. It draws, plays a tone, writes to flash, and tells of the touch panel and the button on
 * the serial port. prove_f429.py knows what should come of it. */
#include <stdio.h>
#include <string.h>

#include "stm32f429i_discovery_lcd.h"
#include "stm32f429i_discovery_ts.h"

enum { WIDTH = 240, HEIGHT = 320, CORNER_PX = 40 };
enum { SAMPLE_HZ = 20000, TONE_SAMPLES = 40, TONE_LOW = 0x400, TONE_HIGH = 0xC00 };
enum { LAST_SECTOR_START = 0x081E0000, MARK = 0x12345678 };

static UART_HandleTypeDef serial = {.Instance = USART1,
                                    .Init = {.BaudRate = 115200, .Mode = UART_MODE_TX_RX}};

void SysTick_Handler(void)
{
    HAL_IncTick();
}

static void say(const char *text)
{
    HAL_UART_Transmit(&serial, (const uint8_t *)text, strlen(text), HAL_MAX_DELAY);
}

static void check(int failed, const char *step)
{
    if (failed) {
        say(step);
        say(" failed\n");
    }
}

static int start_clocks(void)
{
    RCC_OscInitTypeDef oscillators = {.OscillatorType = RCC_OSCILLATORTYPE_HSE,
                                      .HSEState = RCC_HSE_ON,
                                      .PLL = {.PLLState = RCC_PLL_ON,
                                              .PLLSource = RCC_PLLSOURCE_HSE,
                                              .PLLM = 8,
                                              .PLLN = 360,
                                              .PLLP = RCC_PLLP_DIV2,
                                              .PLLQ = 7}};
    RCC_ClkInitTypeDef buses = {.ClockType = RCC_CLOCKTYPE_SYSCLK | RCC_CLOCKTYPE_HCLK |
                                             RCC_CLOCKTYPE_PCLK1 | RCC_CLOCKTYPE_PCLK2,
                                .SYSCLKSource = RCC_SYSCLKSOURCE_PLLCLK,
                                .APB1CLKDivider = RCC_HCLK_DIV4,
                                .APB2CLKDivider = RCC_HCLK_DIV2};
    __HAL_RCC_PWR_CLK_ENABLE();
    __HAL_PWR_VOLTAGESCALING_CONFIG(PWR_REGULATOR_VOLTAGE_SCALE1);
    return HAL_RCC_OscConfig(&oscillators) || HAL_PWREx_EnableOverDrive() ||
           HAL_RCC_ClockConfig(&buses, FLASH_LATENCY_5);
}

static void start_serial(void)
{
    __HAL_RCC_GPIOA_CLK_ENABLE();
    __HAL_RCC_USART1_CLK_ENABLE();
    HAL_GPIO_Init(GPIOA, &(GPIO_InitTypeDef){.Pin = GPIO_PIN_9 | GPIO_PIN_10,
                                             .Mode = GPIO_MODE_AF_PP,
                                             .Alternate = GPIO_AF7_USART1});
    HAL_UART_Init(&serial);
}

static void fill(uint32_t colour, int x, int y)
{
    BSP_LCD_SetTextColor(colour);
    BSP_LCD_FillRect(x, y, CORNER_PX, CORNER_PX);
}

/* Four different corners show any turn, mirror or swap of colours. */
static void draw(void)
{
    BSP_LCD_LayerDefaultInit(0, LCD_FRAME_BUFFER);
    BSP_LCD_SelectLayer(0);
    BSP_LCD_Clear(LCD_COLOR_WHITE);
    fill(LCD_COLOR_RED, 0, 0);
    fill(LCD_COLOR_GREEN, WIDTH - CORNER_PX, 0);
    fill(LCD_COLOR_BLUE, 0, HEIGHT - CORNER_PX);
    fill(LCD_COLOR_BLACK, WIDTH - CORNER_PX, HEIGHT - CORNER_PX);
    BSP_LCD_DisplayStringAt(0, HEIGHT / 2, (uint8_t *)"ST's drivers", CENTER_MODE);
}

/* A square wave of 500 Hz on PA5. */
static int start_tone(void)
{
    static uint16_t tone[TONE_SAMPLES];
    static DMA_HandleTypeDef stream = {.Instance = DMA1_Stream6,
                                       .Init = {.Channel = DMA_CHANNEL_7,
                                                .Direction = DMA_MEMORY_TO_PERIPH,
                                                .MemInc = DMA_MINC_ENABLE,
                                                .PeriphDataAlignment = DMA_PDATAALIGN_HALFWORD,
                                                .MemDataAlignment = DMA_MDATAALIGN_HALFWORD,
                                                .Mode = DMA_CIRCULAR}};
    static DAC_HandleTypeDef dac = {.Instance = DAC};
    static TIM_HandleTypeDef timer = {.Instance = TIM6};
    for (int i = 0; i < TONE_SAMPLES; i++) {
        tone[i] = i < TONE_SAMPLES / 2 ? TONE_LOW : TONE_HIGH;
    }
    __HAL_RCC_DAC_CLK_ENABLE();
    __HAL_RCC_DMA1_CLK_ENABLE();
    __HAL_RCC_TIM6_CLK_ENABLE();
    __HAL_LINKDMA(&dac, DMA_Handle2, stream);
    HAL_GPIO_Init(GPIOA, &(GPIO_InitTypeDef){.Pin = GPIO_PIN_5, .Mode = GPIO_MODE_ANALOG});
    timer.Init.Period = 2 * HAL_RCC_GetPCLK1Freq() / SAMPLE_HZ - 1;
    return HAL_TIM_Base_Init(&timer) ||
           HAL_TIMEx_MasterConfigSynchronization(
               &timer, &(TIM_MasterConfigTypeDef){.MasterOutputTrigger = TIM_TRGO_UPDATE}) ||
           HAL_DMA_Init(&stream) || HAL_DAC_Init(&dac) ||
           HAL_DAC_ConfigChannel(&dac, &(DAC_ChannelConfTypeDef){DAC_TRIGGER_T6_TRGO},
                                 DAC_CHANNEL_2) ||
           HAL_DAC_Start_DMA(&dac, DAC_CHANNEL_2, (uint32_t *)tone, TONE_SAMPLES,
                             DAC_ALIGN_12B_R) ||
           HAL_TIM_Base_Start(&timer);
}

static int write_flash(void)
{
    FLASH_EraseInitTypeDef erase = {.TypeErase = FLASH_TYPEERASE_SECTORS,
                                    .Sector = FLASH_SECTOR_23,
                                    .NbSectors = 1,
                                    .VoltageRange = FLASH_VOLTAGE_RANGE_3};
    uint32_t bad_sector;
    return HAL_FLASH_Unlock() || HAL_FLASHEx_Erase(&erase, &bad_sector) ||
           HAL_FLASH_Program(FLASH_TYPEPROGRAM_WORD, LAST_SECTOR_START, MARK) || HAL_FLASH_Lock() ||
           *(volatile uint32_t *)LAST_SECTOR_START != MARK;
}

/* Answers a question mark from the serial port with the state of the controls. */
static void report(const TS_StateTypeDef *touch)
{
    char line[48];
    snprintf(line, sizeof line, "touch %d at %d %d, button %d\n", touch->TouchDetected != 0,
             touch->X, touch->Y, (int)BSP_PB_GetState(BUTTON_KEY));
    say(line);
}

int main(void)
{
    HAL_Init();
    const int no_clocks = start_clocks();
    start_serial();
    check(no_clocks || HAL_RCC_GetHCLKFreq() != 180000000, "clock");
    check(BSP_LCD_Init(), "panel");
    draw();
    check(BSP_TS_Init(WIDTH, HEIGHT), "touch");
    BSP_PB_Init(BUTTON_KEY, BUTTON_MODE_GPIO);
    check(write_flash(), "flash");
    check(start_tone(), "sound");
    say("ready\n");

    TS_StateTypeDef touch = {0};
    for (;;) {
        uint8_t byte;
        HAL_Delay(10);
        BSP_TS_GetState(&touch);
        if (HAL_UART_Receive(&serial, &byte, 1, 0) == HAL_OK && byte == '?') {
            report(&touch);
        }
    }
}
