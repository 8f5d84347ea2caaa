-- love THIS_FOLDER FONT.fnt TEXT OUT.png draws white text on black. LÖVE finds the font among the game's own files.
function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.load(arguments)
  local canvas = love.graphics.newCanvas(1200, 200)
  love.graphics.setFont(love.graphics.newFont(arguments[1]))
  canvas:renderTo(function()
    love.graphics.clear(0, 0, 0, 1)
    love.graphics.print(arguments[2], 20, 20)
  end)
  local file = assert(io.open(arguments[3], "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  love.event.quit()
end
