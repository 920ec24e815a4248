; The least that a DOS program can do for a key: it turns one cell white, or black again.
        org 0x100
        mov ax, 0x0003          ; 80x25, cleared
        int 0x10
        mov ah, 0x01            ; no cursor
        mov cx, 0x2000
        int 0x10
        mov ax, 0xB800
        mov es, ax
        mov word [es:160], 0x0EDB       ; a yellow block says that we are ready
        mov dx, 0x00DB
next:   xor ax, ax
        int 0x16
        xor dh, 0x0F
        mov [es:0], dx
        jmp next
