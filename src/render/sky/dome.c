#include "render/sky/dome.h"

#define AFTERNOON_LIGHT 0.6f

/* The picture's upper half is boiled down to a cell for each degree. */
#define COLUMNS 360
#define ROWS 90

#define SUN_REACH_DEG 4.0f
#define RING_REACH_DEG 7.0f
#define LEAST_SUN_CONTRAST 3.0f /* over the ring of sky round it */

/* Of GL_RGB9_E5. */
#define MANTISSA_BITS 9
#define EXPONENT_BIAS 24
#define MOST_EXPONENT 31

typedef struct {
    Vec3 cells[ROWS][COLUMNS];
    float turn_deg;
} Grid;

static Vec3 mean_of_cell(const HdrImage *image, int column, int row) {
    int left = column * image->width / COLUMNS;
    int right = int_max((column + 1) * image->width / COLUMNS, left + 1);
    int top = row * image->height / (2 * ROWS);
    int bottom = int_max((row + 1) * image->height / (2 * ROWS), top + 1);
    Vec3 sum = {0};
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            sum = v3_add(sum, hdr_texel_light(image->texels[y * image->width + x]));
        }
    }
    return v3_scale(sum, 1 / (float)((right - left) * (bottom - top)));
}

static Vec3 direction_of_cell(const Grid *grid, int column, int row) {
    float from_south_rad = radians((float)column + 0.5f + grid->turn_deg);
    float from_zenith_rad = radians((float)row + 0.5f);
    return v3_add_scaled(v3(0, cosf(from_zenith_rad), 0), v3_from_heading(-from_south_rad),
                         sinf(from_zenith_rad));
}

/* Gives the direction of the brightest cell. */
static Vec3 fill_grid(Grid *grid, const HdrImage *image, float *peak) {
    Vec3 to_peak = V3_UP;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            grid->cells[row][column] = mean_of_cell(image, column, row);
            if (luminance(grid->cells[row][column]) > *peak) {
                *peak = luminance(grid->cells[row][column]);
                to_peak = direction_of_cell(grid, column, row);
            }
        }
    }
    return to_peak;
}

static Vec3 mean_of_ring(const Grid *grid, Vec3 middle) {
    Vec3 sum = {0};
    float count = 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            float apart_deg = degrees(v3_distance(direction_of_cell(grid, column, row), middle));
            if (apart_deg > SUN_REACH_DEG && apart_deg < RING_REACH_DEG) {
                sum = v3_add(sum, grid->cells[row][column]);
                count++;
            }
        }
    }
    return v3_scale(sum, 1 / count);
}

/* The sun is all that stands above the sky round it, and lies at the middle of that light. */
static DomeLight take_sun(Grid *grid, Vec3 to_peak, Vec3 sky) {
    DomeLight light = {0};
    for (int row = 0; row < ROWS; row++) {
        float solid_angle = square(radians(1)) * sinf(radians((float)row + 0.5f));
        for (int column = 0; column < COLUMNS; column++) {
            Vec3 direction = direction_of_cell(grid, column, row);
            if (degrees(v3_distance(direction, to_peak)) <= SUN_REACH_DEG) {
                Vec3 *cell = &grid->cells[row][column];
                Vec3 left = glms_vec3_minv(*cell, sky);
                Vec3 taken = v3_scale(v3_sub(*cell, left), solid_angle / PI);
                light.sunlight = v3_add(light.sunlight, taken);
                light.to_sun = v3_add_scaled(light.to_sun, direction, luminance(taken));
                *cell = left;
            }
        }
    }
    light.to_sun = v3_unit(v3_scale(light.to_sun, 1 / luminance(light.sunlight)));
    return light;
}

/* The mean of the cells round a direction, which together are about a texel of the map. */
static Vec3 light_towards(const Grid *grid, Vec3 bearing, float height) {
    int column = (int)floorf(-degrees(v3_heading_rad(bearing)) - grid->turn_deg);
    int row = (int)degrees(acosf(height));
    Vec3 sum = {0};
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
            sum = v3_add(sum, grid->cells[int_clamp(y, 0, ROWS - 1)][int_wrap(x, COLUMNS)]);
        }
    }
    return v3_scale(sum, 1 / square(3));
}

DomeLight dome_measure(const HdrImage *image, const SkyDef *def, SkyMap *map) {
    Arena scratch = {0};
    Grid *grid = ARENA_NEW(&scratch, Grid);
    grid->turn_deg = def->dome_turn_deg;
    float peak = 0;
    Vec3 to_peak = fill_grid(grid, image, &peak);
    Vec3 ring = mean_of_ring(grid, to_peak);
    bool has_sun = peak > LEAST_SUN_CONTRAST * luminance(ring);
    DomeLight light = has_sun ? take_sun(grid, to_peak, ring) : (DomeLight){.to_sun = V3_UP};

    for (int row = 0; row < SKY_MAP_ROWS; row++) {
        for (int column = 0; column < SKY_MAP_COLUMNS; column++) {
            map->texels[row][column] =
                light_towards(grid, sky_map_bearing(column), sky_map_height(row));
        }
    }
    arena_free(&scratch);

    Harmonics diffuse = sky_map_diffuse(map);
    float on_ground =
        luminance(v3_add_scaled(harmonics_at(&diffuse, V3_UP), light.sunlight, light.to_sun.y));
    light.gain = def->dome_brightness * AFTERNOON_LIGHT / greater(on_ground, FLT_EPSILON);
    light.sunlight = v3_scale(light.sunlight, light.gain);
    sky_map_scale(map, light.gain);
    return light;
}

/* Both forms share an exponent, so this loses nothing but what is out of range. */
static uint32_t to_rgb9_e5(HdrTexel texel) {
    int exponent = texel.bytes[IMAGE_ALPHA] - HDR_EXPONENT_BIAS + EXPONENT_BIAS - 1;
    int shift = int_clamp(-exponent, 0, MANTISSA_BITS);
    uint32_t bits = (uint32_t)int_clamp(exponent, 0, MOST_EXPONENT);
    for (int channel = IMAGE_BLUE; channel >= IMAGE_RED; channel--) {
        bits = bits << MANTISSA_BITS | (uint32_t)texel.bytes[channel] << 1 >> shift;
    }
    return bits;
}

GLuint dome_texture_create(GpuPool *pool, const HdrImage *image) {
    GLuint texture = texture_create(pool, &(TextureDesc){.format = GL_RGB9_E5,
                                                         .width = image->width,
                                                         .height = image->height,
                                                         .label = "sky dome"});
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_REPEAT);

    Arena scratch = {0};
    uint32_t *texels = ARENA_ARRAY(&scratch, uint32_t, image->width * image->height);
    for (int i = 0; i < image->width * image->height; i++) {
        texels[i] = to_rgb9_e5(image->texels[i]);
    }
    glTextureSubImage2D(texture, 0, 0, 0, image->width, image->height, GL_RGB,
                        GL_UNSIGNED_INT_5_9_9_9_REV, texels);
    arena_free(&scratch);
    return texture;
}
