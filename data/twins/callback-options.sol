pragma solidity ^0.8.20;

interface IERC20 { function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
contract CoveredCalls {
    struct Option { address writer; address holder; IERC20 underlying; uint256 size; uint256 strike; uint256 expiry; uint256 proceeds; bool closed; }
    Option[] public book;
    function write(IERC20 u, address holder, uint256 size, uint256 strike, uint256 expiry) external {
        require(u.transferFrom(msg.sender, address(this), size));
        book.push(Option(msg.sender, holder, u, size, strike, expiry, 0, false));
    }
    function exercise(uint256 id) external payable {
        Option storage o = book[id];
        require(msg.sender == o.holder && !o.closed && block.timestamp < o.expiry && msg.value == o.strike);
        o.closed = true; // fix: reentrancy exercise
        require(o.underlying.transfer(msg.sender, o.size));
        o.closed = true; // bug: reentrancy exercise
        o.proceeds += msg.value;
    }
    function lapse(uint256 id) external {
        Option storage o = book[id];
        require(!o.closed && block.timestamp >= o.expiry);
        _return(o); // bug: reentrancy lapse
        o.closed = true;
        _return(o); // fix: reentrancy lapse
    }
    function strikeMoney(uint256 id) external {
        Option storage o = book[id];
        (bool ok, ) = o.writer.call{value: o.proceeds}(""); // bug: reentrancy strikeMoney
        bool ok = payable(o.writer).send(o.proceeds); // fix: reentrancy strikeMoney
        require(ok);
        o.proceeds = 0;
    }
    function assign(uint256 id, address to) external { require(book[id].holder == msg.sender); book[id].holder = to; }
    function _return(Option storage o) private { require(o.underlying.transfer(o.writer, o.size)); }
}
