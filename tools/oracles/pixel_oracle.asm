; Shows each page of PAGES.BIN on the CGA until a key is pressed. See pixel_oracle.py.
; Writes the BIOS's 8x8 font to FONT.BIN, and a byte to SHOWN.BIN as each page goes up.

        cpu     8086
        org     100h

struc   page
.mode:          resb 1          ; the BIOS's number for it
.control:       resb 1          ; port 3D8h
.colour:        resb 1          ; port 3D9h
.cursor_shape:  resw 1          ; CX for INT 10h, function 1
.cursor_place:  resw 1          ; DX for INT 10h, function 2
.memory:        resb 4000h
endstruc

%macro  dos     1
        mov     ax, %1
        int     21h
%endmacro

        mov     dx, font_name
        call    create
        mov     cx, 128 * 8
        mov     ax, 0F000h      ; characters 0-127 have a fixed address
        mov     ds, ax
        mov     dx, 0FA6Eh
        dos     4000h
        xor     ax, ax          ; vector 1Fh points at the rest
        mov     ds, ax
        lds     dx, [1Fh * 4]
        dos     4000h
        push    cs
        pop     ds
        dos     3E00h

        mov     dx, pages_name
        dos     3D00h
        mov     bp, ax

next:   mov     bx, bp
        mov     cx, page_size
        mov     dx, buffer
        dos     3F00h
        cmp     ax, page_size
        je      show
        dos     4C00h

show:   xor     ah, ah
        mov     al, [buffer + page.mode]
        int     10h
        mov     ah, 1
        mov     cx, [buffer + page.cursor_shape]
        int     10h
        mov     ah, 2
        xor     bh, bh
        mov     dx, [buffer + page.cursor_place]
        int     10h
        mov     dx, 3D8h
        mov     al, [buffer + page.control]
        out     dx, al
        inc     dx
        mov     al, [buffer + page.colour]
        out     dx, al

        mov     ax, 0B800h
        mov     es, ax
        mov     si, buffer + page.memory
        xor     di, di
        mov     cx, 2000h
        cld
        rep     movsw

        mov     dx, 3DAh        ; DOSBox takes some frames to change mode
        mov     cx, 8
.drawn: in      al, dx
        test    al, 8
        jz      .drawn
.back:  in      al, dx
        test    al, 8
        jnz     .back
        loop    .drawn

        mov     dx, shown_name
        call    create
        inc     word [count]
        mov     cx, [count]
        dos     4000h
        dos     3E00h

.key:   xor     ah, ah
        int     16h
        cmp     al, ' '
        jne     .key
        jmp     next

; Creates the file named at DX, and gives its handle in BX.
create: xor     cx, cx
        dos     3C00h
        mov     bx, ax
        ret

count:          dw 0
font_name:      db "FONT.BIN", 0
pages_name:     db "PAGES.BIN", 0
shown_name:     db "SHOWN.BIN", 0
buffer:
