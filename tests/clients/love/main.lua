-- love THIS_FOLDER TEXT BACKGROUND OUT_FOLDER NAME... draws TEXT with each fonts/NAME.fnt into OUT_FOLDER/NAME.png.
-- LÖVE finds the fonts among the game's own files.
function love.errorhandler(message)
  io.stderr:write(tostring(message), "\n")
  os.exit(1)
end

function love.load(arguments)
  local text, background, folder = unpack(arguments)
  local function channel(at) return tonumber(background:sub(at, at + 1), 16) / 255 end
  -- With its default filter, LÖVE smears each glyph by a few levels.
  love.graphics.setDefaultFilter("nearest")
  local canvas = love.graphics.newCanvas(1000, 200)
  for _, name in ipairs({ unpack(arguments, 4) }) do
    love.graphics.setFont(love.graphics.newFont("fonts/" .. name .. ".fnt"))
    canvas:renderTo(function()
      love.graphics.clear(channel(1), channel(3), channel(5), 1)
      love.graphics.print(text, 20, 80)
    end)
    local file = assert(io.open(folder .. "/" .. name .. ".png", "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
  end
  love.event.quit()
end
