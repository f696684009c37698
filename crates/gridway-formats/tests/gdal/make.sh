#!/usr/bin/env bash
# Makes the files in this folder with GDAL. All hold 21 rows of 37 values, (7 row + 3 col) % 100 + 1, with nodata in
# the top left 16 x 16. Files named bit_* hold whether that value is above 50.
set -euo pipefail
cd "$(dirname "$0")"
export GDAL_PAM_ENABLED=NO
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

grid() {
    awk "BEGIN {
        print \"ncols 37\nnrows 21\nxllcorner 500000\nyllcorner 4000000\ncellsize 10\nNODATA_value 0\"
        for (r = 0; r < 21; r++) { for (c = 0; c < 37; c++) { v = (7 * r + 3 * c) % 100 + 1; printf \"%d \", $1 } print \"\" }
    }"
}
grid '(r < 16 && c < 16) ? 0 : v' >"$work/plain.asc"
grid '(v > 50)' >"$work/bit.asc"
grid 9 >"$work/other.asc"
make() { gdal_translate -q -a_srs EPSG:32613 "${@:2}" "${from:-$work/plain.asc}" "$1"; }
tiles=(-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16)

for type in Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Float32 Float64; do
    make "type_$type.tif" -ot $type -a_nodata 0 -co COMPRESS=DEFLATE -co PREDICTOR=2 -co BLOCKYSIZE=8
done
make type_Int8.tif -ot Byte -co PIXELTYPE=SIGNEDBYTE
make type_Float16.tif -ot Float32 -co NBITS=16
make type_12_bits.tif -ot UInt16 -co NBITS=12
for codec in NONE DEFLATE LZW PACKBITS ZSTD; do
    make "tiles_$codec.tif" -ot Byte -co COMPRESS=$codec "${tiles[@]}"
done
make float_predictor_32.tif -ot Float32 -co COMPRESS=LZW -co PREDICTOR=3 "${tiles[@]}"
make float_predictor_64.tif -ot Float64 -co COMPRESS=ZSTD -co PREDICTOR=3
make big_endian.tif -ot Int16 -co ENDIANNESS=BIG -co COMPRESS=LZW -co PREDICTOR=2
make bigtiff.tif -ot Byte -co BIGTIFF=YES
make sparse.tif -ot Byte -co SPARSE_OK=TRUE "${tiles[@]}"
make white_is_zero.tif -ot Byte -co PHOTOMETRIC=MINISWHITE
make palette.tif -ot Byte -co PHOTOMETRIC=PALETTE
make pixel_is_point.tif -ot Byte -mo AREA_OR_POINT=Point
make cog.tif -ot Float32 -of COG -co BLOCKSIZE=128 -co OVERVIEW_COUNT=1 -co COMPRESS=DEFLATE
make scaled.tif -ot Int16 -scale 0 100 0 200 -a_scale 0.5
GDAL_TIFF_INTERNAL_MASK=YES make masked.tif -ot Byte -a_nodata none -mask mask,1
make grid.asc -of AAIGrid -ot Float32
from=$work/bit.asc make bit_packed.tif -ot Byte -a_nodata none -co NBITS=1
gdalbuildvrt -q -separate "$work/bands.vrt" "$work/other.asc" "$work/plain.asc" "$work/other.asc"
from=$work/bands.vrt make bands_by_pixel.tif -ot Int16 -co INTERLEAVE=PIXEL -co COMPRESS=LZW -co PREDICTOR=2
from=$work/bands.vrt make bands_by_pixel_float.tif -ot Float32 -co INTERLEAVE=PIXEL -co COMPRESS=DEFLATE -co PREDICTOR=3
from=$work/bands.vrt make bands_by_plane.tif -ot Byte -co INTERLEAVE=BAND "${tiles[@]}"

small=(-q -ot Byte -co COMPRESS=DEFLATE "$work/plain.asc")
albers="+proj=aea +lat_0=41 +lon_0=-120 +lat_1=43 +lat_2=48 +x_0=700000 +y_0=3900000 +datum=NAD83"
gdal_translate "${small[@]}" -a_srs EPSG:4326 -a_ullr 10 60.0105 10.037 59.9895 crs_degrees.tif
gdal_translate "${small[@]}" -a_srs EPSG:2263 -a_ullr 990000 200210 990370 200000 crs_feet.tif
gdal_translate "${small[@]}" -a_srs EPSG:3857 crs_web.tif
gdal_translate "${small[@]}" -a_srs EPSG:26713 crs_nad27.tif
gdal_translate "${small[@]}" -a_srs "$albers" crs_own.tif
gdal_translate -q -of AAIGrid -a_srs EPSG:27700 -a_ullr 400000 300210 400370 300000 "$work/plain.asc" crs_britain.asc
gdal_translate -q -of AAIGrid crs_feet.tif crs_feet_grid.asc
gdal_translate -q -of AAIGrid crs_own.tif crs_own_grid.asc
from=$work/plain.asc make "$work/turned.vrt" -of VRT
sed -i 's|<GeoTransform>.*</GeoTransform>|<GeoTransform>500000,8,6,4000210,6,-8</GeoTransform>|' "$work/turned.vrt"
from=$work/turned.vrt make crs_rotated.tif -ot Byte
make refused_lerc.tif -ot Byte -co COMPRESS=LERC
make refused_complex.tif -ot CInt16 -co COMPRESS=DEFLATE
